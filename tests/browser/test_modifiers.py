"""Ticking modifiers on an entry's page, and taking the result to the other pages."""

import re

import pytest
from playwright.sync_api import expect

import forged
import sites
from pages import figure
from samples import TEXT, WHOLE, closed
from scratch import Project

PIKE = "delve/gear/pike"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    project = forged.write(Project(tmp_path_factory.mktemp("forged")))
    project.write(
        "catalog/delve/gear/heirloom.yaml", "name: Heirloom\nbased_on: pike\nwith: [fine, plus (1)]\n"
    )
    project.game("ours", extends="delve")
    project.write("catalog/ours/gear/mail.yaml", "amends: delve/gear/mail\nprice: 900 gp\n")
    project.write("catalog/ours/modifiers/lead.yaml", "name: Lead\nfor: gear\nsets: {weight: weight * 2}\n")
    project.write("catalog/delve/gear/club.yaml", "name: Club\nprice: 1 gp\n")
    amended = "amends: delve/modifiers/bulk\nsets: {per: per * 5, price: price * 2 * 2}\n"
    project.write("catalog/ours/modifiers/bulk.yaml", amended)
    project.game("bare", gear=closed(["weight", "hue"], weight=WHOLE, hue=TEXT))
    project.write("catalog/bare/gear/egg.yaml", "name: Egg\nsummary: Raw.\nincomplete: true\n")
    project.game("extra", extends="bare", more="optional: true\n")
    project.write(
        "catalog/extra/modifiers/boiled.yaml",
        "name: Boiled\nfor: gear\nbecomes: {weight: 2, summary: Hard.}\n",
    )
    project.game("other", gear={"properties": {"weight": {"type": "number"}}})
    project.write("catalog/other/gear/rock.yaml", "name: Rock\nweight: 2\n")
    sites.build(project, project.root / "out")
    with sites.serving(project.root / "out") as served:
        yield served


@pytest.fixture
def forge(visit, server):
    return lambda address: visit(server, address, viewport={"width": 360, "height": 640})


def tick(page, name):
    return page.get_by_role("checkbox", name=name)


def stat(page, label):
    return page.locator(".stat-block dt:visible").filter(has_text=re.compile(f"^{label}$")).locator("+ dd")


def heading(page):
    return page.get_by_role("heading", level=1)


def faults(page):
    return page.locator(".modifiers .fault:visible")


def test_a_tick_changes_stats_and_derived_stats_and_says_what_they_were(forge):
    page = forge(f"{PIKE}/")
    tick(page, "Fine").check()
    expect(heading(page)).to_have_text("Pike (Fine)")
    expect(stat(page, "Price")).to_have_text("10 gp 5 sp was 5 gp")
    expect(stat(page, "Resale")).to_have_text("5 gp 2 sp 5 cp was 2 gp 5 sp")
    expect(stat(page, "Damage")).to_have_text("1d10")
    tick(page, "Fine").uncheck()
    expect(stat(page, "Price")).to_have_text("5 gp")
    expect(heading(page)).to_have_text("Pike")
    assert page.url.endswith("/pike/")


def test_only_what_it_can_take_is_offered(forge):
    names = forge("delve/gear/chalk/").locator(".modifiers b:visible").all_inner_texts()
    assert names == ["Blunted", "Gilded", "Hollow", "Lead", "Named", "Plus", "Runed"]


def test_a_value_is_typed_and_kept_for_reload_and_back(forge):
    page = forge(f"{PIKE}/")
    value = page.get_by_role("textbox", name="Value of Plus")
    value.fill("x")
    expect(faults(page)).to_contain_text("Plus takes a whole number")
    value.fill("2")
    expect(heading(page)).to_have_text("Pike +2")
    page.reload()
    expect(stat(page, "Damage")).to_have_text("1d10+2 was 1d10")
    page.get_by_role("link", name="Print as a card").click()
    expect(page.locator(".card h2")).to_have_text("Pike +2")
    expect(page.locator(".card")).to_contain_text("1d10+2")
    page.go_back()
    expect(tick(page, "Plus")).to_be_checked()
    expect(value).to_have_value("2")


def test_a_tick_brings_what_it_requires_and_replaces_what_it_excludes(forge):
    page = forge(f"{PIKE}/?with=gilded")
    tick(page, "Keen").check()
    tick(page, "Plus").check()
    expect(heading(page)).to_have_text("Pike +1 (Fine, Keen)")
    expect(tick(page, "Gilded")).not_to_be_checked()
    tick(page, "Fine").uncheck()
    expect(faults(page)).to_contain_text("Keen requires Fine.")


def test_broken_rules_are_said(forge):
    page = forge(f"{PIKE}/?with=fine~hollow")
    expect(faults(page)).to_have_text(
        ["Weight must be at least 0, not -0.3333.", "Light cannot go with Bulky."]
    )
    page.goto(f"{PIKE}/?with=gilded")
    expect(faults(page)).to_have_text("No one pays 105 gp for a curse. Lift it.")
    expect(page.get_by_text("It takes two slots.").locator("visible=true")).to_have_count(0)


def test_a_calculator_follows_and_a_working_says_that_it_does_not(forge):
    page = forge(f"{PIKE}/")
    page.locator(".calculator summary:visible").click()
    expect(figure(page, "Twice")).to_have_text("20")
    tick(page, "Plus").check()
    expect(figure(page, "Twice")).to_have_text("22")
    working = page.locator("[data-working=mean]:visible")
    working.locator("summary").click()
    expect(working).to_contain_text("This is without the ticked modifiers.")
    tick(page, "Plus").uncheck()
    expect(figure(page, "Twice")).to_have_text("20")


def test_house_values_stay_marked(forge):
    page = forge("delve/gear/mail/?with=gilded~hollow")
    expect(stat(page, "Price")).to_have_text("1000 gp was 900 gp")
    expect(stat(page, "Price")).to_have_class("house")
    expect(stat(page, "Weight")).not_to_have_class("house")
    tick(page, "Lead").check()
    expect(stat(page, "Weight")).to_have_class("house")
    page.get_by_role("switch", name="House").uncheck()
    expect(stat(page, "Price")).to_have_text("1300 gp was 1200 gp")
    expect(faults(page)).to_contain_text("“lead” is not in this choice")
    page.get_by_role("switch", name="House").check()
    expect(heading(page)).to_have_text("Mail (Gilded, Hollow, Lead)")


def test_what_a_pack_amends_in_a_modifier_is_marked(forge):
    lines = forge("delve/modifiers/bulk/").locator(".formula .lines dd:visible")
    expect(lines).to_have_text(["becomes Per × 5 house", "becomes Price × 2 × 2 house"])


def test_a_packs_modifier_follows_the_choice_of_packs(forge):
    page = forge("bare/gear/egg/?with=boiled")
    expect(faults(page)).to_contain_text("“boiled” is not in this choice of packs.")
    page.goto("bare/gear/egg/?with=boiled&house=extra")
    expect(stat(page, "Weight")).to_have_text("2")
    expect(stat(page, "Weight")).to_have_class("house")
    expect(stat(page, "Not known")).to_have_text("Hue")
    expect(page.locator(".stat-block")).to_contain_text("Hard.", use_inner_text=True)
    expect(page.locator(".stat-block")).not_to_contain_text("Raw.", use_inner_text=True)
    assert page.title().startswith("Egg (Boiled) · ")


def test_an_unknown_result_is_no_number(forge):
    page = forge("delve/gear/club/?with=hollow")
    expect(stat(page, "Traits")).to_have_text("Light")
    expect(page.locator(".modifiers")).to_contain_text("Use it in either hand.")
    page.goto(f"_loadout/#delve/gear/club~lead&{PIKE}~lead")
    expect(figure(page, "Weight")).to_have_text("at least 18 lb")


def test_an_old_name_works_and_what_cannot_be_applied_is_said_and_kept(forge):
    page = forge(f"{PIKE}/?with=good~<b>lost~plus(9)")
    expect(tick(page, "Fine")).to_be_checked()
    expect(faults(page)).to_contain_text(["“<b>lost” is not in this catalog.", "Plus 9 is not for the Pike."])
    assert page.url.endswith("?with=fine~%3Cb%3Elost~plus(9)")
    faults(page).first.get_by_role("button").click()
    expect(faults(page)).to_have_count(1)
    page.goto(f"_loadout/#{PIKE}~good~lost&other/gear/rock~fine")
    expect(page.locator(".load li")).to_contain_text(["“lost” is not in this", "“fine” is not in this"])
    assert f"{PIKE}~fine~lost" in page.get_by_role("link", name="Print as cards").get_attribute("href")


def test_it_is_compared_with_its_plain_self(forge):
    page = forge(f"{PIKE}/")
    page.get_by_role("button", name="Compare").click()
    page.wait_for_url("**/_compare/**")
    page.goto(f"{PIKE}/")
    page.get_by_role("textbox", name="Value of Named").fill("a/b ~(@) 50%")
    page.get_by_role("button", name="Compare").click()
    expect(page.locator("thead a")).to_have_text(["Pike", "Pike (Named a/b ~(@) 50%)"])
    expect(page.get_by_role("row", name="Hands").get_by_role("cell")).to_have_text(["2", "1"])
    page.locator("thead a").last.click()
    expect(page.get_by_role("textbox", name="Value of Named")).to_have_value("a/b ~(@) 50%")


def test_it_counts_in_a_loadouts_totals_and_rules(forge):
    things = f"{PIKE}~fine@worn=2&delve/ammo/dart~bulk=100&delve/sacks/sack~stuffed"
    page = forge(f"_loadout/#{things}&_delve/strength=12&_delve/size=small")
    expect(figure(page, "Weight")).to_have_text(["34.3 lb", "1.5"])
    expect(figure(page, "Price")).to_have_text("35 gp 6 cp")
    expect(figure(page, "Spare load")).to_have_text("0.2 lb")
    expect(page.locator(".load li").first).to_contain_text("Pike (Fine) is too large for someone small.")
    page.goto(f"{PIKE}/?with=fine")
    page.get_by_role("button", name="Add to loadout").click()
    page.get_by_role("link", name="See it").click()
    expect(page.get_by_role("link", name="Pike (Fine)")).to_have_count(2)


def test_nothing_is_fetched_before_a_tick_and_a_lost_connection_is_said(browser, server):
    with browser.new_context(base_url=server.url) as context:
        page, asked = context.new_page(), []
        page.on("request", lambda request: asked.append(request.url))
        page.goto("other/gear/rock/", wait_until="networkidle")
        assert "modif" not in page.content() + " ".join(asked)
        page.goto(f"{PIKE}/", wait_until="networkidle")
        assert [url for url in asked if ".json" in url or "/formulas/" in url] == []
        context.route("**/*.json", lambda route: route.abort())
        tick(page, "Fine").check()
        expect(faults(page)).to_contain_text("could not be loaded")
        context.unroute("**/*.json")
        page.get_by_role("button", name="Try again").click()
        expect(heading(page)).to_have_text("Pike (Fine)")


def test_a_modifier_is_found_and_read(forge):
    page = forge("delve/")
    page.get_by_role("link", name="Modifiers", exact=True).click()
    page.get_by_role("link", name="Fine").click()
    expect(page.get_by_role("row", name="Price").get_by_role("cell")).to_have_text(["5 gp", "10 gp 5 sp"])
    expect(page.locator(".formula .lines")).to_contain_text("becomes Price × 2 + 5 sp")
    page.get_by_role("link", name="Heirloom").click()
    expect(page.locator(".stat-block .kicker")).to_contain_text("a variant of Pike · with Fine, Plus 1")
    expect(tick(page, "Fine")).to_have_count(0)
    page.keyboard.press("/")
    page.keyboard.type("gilded")
    page.get_by_role("dialog").get_by_role("link", name="Gilded").first.click()
    expect(page.locator(".formula .lines")).to_contain_text("loses Bulky")
    page.locator(".names").get_by_role("link", name="Chalk").click()
    expect(heading(page)).to_have_text("Chalk (Gilded)")
