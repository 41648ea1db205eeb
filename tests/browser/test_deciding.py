import re

import pytest
from playwright.sync_api import expect

GEAR = "example/gear"


def figure(scope, label):
    return scope.locator(".figures div").filter(has_text=re.compile(f"^{label}")).locator("dd")


def test_rows_picked_in_a_table_are_compared_with_the_differences_marked(trial):
    page = trial(f"{GEAR}/")
    for name in ("Spear", "Iron Spear"):
        page.get_by_label(f"Pick {name}", exact=True).check()
    page.locator(".picked").get_by_role("link", name="Compare").click()
    expect(page.locator(".comparison thead a")).to_have_text(["Spear", "Iron Spear"])
    expect(page.locator(".different th span:first-child")).to_have_text(
        ["Price", "Weight", "Damage", "Traits"]
    )
    expect(page.get_by_role("row", name="Size").get_by_role("cell")).to_have_text(["Large", "Large"])
    page.get_by_label("Remove Spear").click()
    expect(page.locator(".different")).to_have_count(0)


def test_at_most_four_are_compared(trial):
    page = trial(f"_compare/#{GEAR}/rope&{GEAR}/torch&{GEAR}/spear")
    for name in ("Glow Rod", "Iron Spear"):
        page.locator("[name=entry]").select_option(label=name)
        page.get_by_role("button", name="Add").click()
    expect(page.locator("[data-status]")).to_have_text("Four is the most. Remove one first.")
    expect(page.locator(".comparison thead a")).to_have_text(["Rope", "Torch", "Spear", "Glow Rod"])


def test_entries_are_compared_from_their_own_pages(trial):
    page = trial()
    for name in ("rope", "torch"):
        page.goto(f"{GEAR}/{name}/")
        page.get_by_role("button", name="Compare").click()
        expect(page.locator("h1")).to_have_text("Compare")
    expect(page.locator(".comparison thead a")).to_have_text(["Rope", "Torch"])


def test_a_loadout_is_added_to_totalled_and_kept(trial):
    page = trial(f"{GEAR}/spear/")
    page.get_by_role("button", name="Add to loadout").click()
    expect(page.locator(".actions [role=status]")).to_contain_text("1 in your loadout")
    page.goto(f"{GEAR}/")
    page.get_by_label("Pick Torch").check()
    page.get_by_role("button", name="Add to loadout").click()
    page.get_by_role("link", name="See it").click()
    page.get_by_label("How many: Torch").fill("16")
    expect(figure(page, "Price")).to_have_text("1 gp 8 sp 2 cp")
    page.goto("_loadout/")
    expect(figure(page, "Weight")).to_have_text("19 lb")
    page.locator("[name=entry]").select_option(label="War Pick (house)")
    page.get_by_role("button", name="Add").click()
    page.get_by_label("Remove Torch").click()
    page.reload()
    expect(figure(page, "Price")).to_have_text("13 gp 5 sp")


def test_a_shared_loadout_leaves_the_readers_own_alone(trial):
    page = trial(f"_loadout/#{GEAR}/torch=3", permissions=["clipboard-read", "clipboard-write"])
    page.get_by_role("button", name="Make it mine").click()
    page.get_by_role("button", name="Copy link").click()
    expect(page.locator("[data-status]")).to_have_text("The link is copied.")
    assert page.evaluate("navigator.clipboard.readText()").endswith(f"/rules/_loadout/#{GEAR}/torch=3")
    page.goto(f"_loadout/#{GEAR}/spear")
    page.get_by_label("How many: Spear").fill("2")
    expect(page).to_have_url(re.compile("spear=2$"))
    page.get_by_role("link", name="Show mine").click()
    expect(page.locator(".load li a")).to_have_text(["Torch"])


def test_bundles_count_their_contents_and_totals_follow_the_house_switch(trial):
    page = trial(f"_loadout/#{GEAR}/delvers-kit=2&example-house/gear/war-pick")
    expect(figure(page, "Weight")).to_have_text("24 lb")
    expect(figure(page, "Weight")).to_have_class("house")
    expect(page.locator(".load li").first).to_contain_text("Total weight 9 lb")
    page.get_by_role("switch").uncheck()
    expect(figure(page, "Weight")).to_have_text("30 lb")
    expect(figure(page, "Weight")).not_to_have_class("house")
    expect(page.locator("[data-status]")).to_have_text("1 house entry is hidden.")


@pytest.mark.parametrize(("picks", "cost"), [("&fleet/stores/cask-7=2", "at least 14"), ("", None)])
def test_an_unknown_makes_a_total_at_least(trial, picks, cost):
    page = trial(f"_loadout/#fleet/ships/sabre{picks}&{GEAR}/torch")
    expect(page.locator(".load li a").first).to_have_text("Épée")
    expect(figure(page, "Cost")).to_have_text([cost] if cost else [])
    expect(figure(page, "Price")).to_have_text("2 cp")


def test_a_total_of_nothing_but_unknowns_is_never_zero(games):
    page = games("_loadout/#twtw/firearms/henry-rifle")
    expect(figure(page, "Price")).to_have_text(re.compile(r"^\$\d+\.\d\d$"))
    page.get_by_role("switch").uncheck()
    expect(figure(page, "Price")).to_have_text("unknown")


def calculator(page, question):
    found = page.locator(f"[data-question='{question}']:visible")
    found.locator("summary").click()
    return found


def test_a_calculator_fetches_only_when_opened_and_gives_pythons_answer(games, shipped):
    page = games("metaforce/rules/range/")
    assert "_rules" not in page.evaluate("JSON.stringify(performance.getEntriesByType('resource'))")
    shot = calculator(page, "metaforce/range")
    shot.locator("[name=increment]").fill("60")
    shot.locator("[name=distance]").fill("150")
    shot.locator("[name=roll]").select_option(label="Normal")
    answer = shipped.ask("metaforce/range", increment=60, distance=150, roll="normal")
    expect(shot.locator(".steps li")).to_have_text(answer["steps"])
    expect(figure(shot, "Band")).to_have_text("Far")
    expect(shot.locator(".rests a")).to_have_text([shipped.entries[id].name for id in answer["rulings"]])


def test_an_input_offers_only_what_the_earlier_ones_allow(games):
    armor = calculator(games("metaforce/rules/armor/"), "metaforce/armor")
    armor.locator("[name=template]").select_option(label="Heavy")
    armor.locator("[name=deflection]").select_option(label="12")
    armor.locator("[name=template]").select_option(label="Light")
    expect(armor.locator("[name=deflection] option")).to_have_text(["0", "1", "2", "3", "4"])
    expect(armor.locator("[name=deflection] :checked")).to_have_text("4")


def test_a_calculator_is_filled_in_on_an_entry(games, shipped):
    id = "metaforce-house/armor/brigandine"
    armor = calculator(games(f"{id}/"), "metaforce/armor")
    expect(armor.locator("[name=template] :checked")).to_have_text("Medium")
    expect(armor.locator(".steps li")).to_have_text(shipped.ask("metaforce/armor", entry=id)["steps"])


def test_a_calculator_says_when_house_values_fill_it_in(games):
    page = games("twtw/firearms/44-army/")
    expect(calculator(page, "twtw/wounds")).to_contain_text("This uses house values.")
    page.get_by_role("switch").uncheck()
    fire = calculator(page, "twtw/fire")
    expect(figure(fire, "In all")).to_have_text("2 AP")
    expect(fire).not_to_contain_text("house values")


def test_a_calculator_says_what_it_took_from_an_entry(games):
    odds = calculator(games("solar-system/equipment/warhorse/"), "solar-system/odds")
    expect(odds).to_contain_text("its best rating, +3 (charging in formation)")


@pytest.mark.parametrize("game", ["grunt", "metaforce", "solar-system", "twtw"])
def test_every_calculator_opens_on_an_answer(games, shipped, game):
    page = games(f"{game}/_calculators/")
    ids = [id for id, question in shipped.questions.items() if question.calculator and id.startswith(game)]
    assert ids
    for id in ids:
        expect(calculator(page, id).locator(".figures dd").first).not_to_be_empty()


def test_four_guns_are_compared_on_a_phone_without_scrolling_sideways(games):
    guns = "&".join(
        f"twtw/firearms/{name}" for name in ("44-army", "henry-rifle", "walker-colt", "1851-colt")
    )
    page = games(f"_compare/#{guns}", viewport={"width": 360, "height": 640})
    expect(page.locator(".comparison thead a").nth(3)).to_be_in_viewport(ratio=1)


def test_a_comparison_tells_an_unknown_from_a_stat_that_does_not_apply(trial):
    page = trial("_compare/#fleet/ships/épée&fleet/ships/wreck")
    expect(page.get_by_role("row", name="Crew").get_by_role("cell")).to_have_text(["12", "?"])
    expect(page.get_by_role("row", name="Armed").get_by_role("cell")).to_have_text(["Yes", "—"])
