"""The choice of packs, on a phone."""

from functools import partial

import pytest
from playwright.sync_api import expect

import packed
import sites
from packed import GEAR
from pages import figure
from scratch import REPO
from sites import MARKUP

PHONE = {"viewport": {"width": 320, "height": 640}, "has_touch": True}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    project = packed.project(tmp_path_factory.mktemp("packs"))
    project.game("fleet", ships={"type": "object"})
    project.write("catalog/fleet/ships/sloop.yaml", "name: Sloop\ncrew: 4\n")
    project.game("navy", extends="fleet", more="optional: true\n")
    project.write("catalog/navy/ships/sloop.yaml", "amends: fleet/ships/sloop\ncrew: 40\n")
    sites.build(project, project.root / "rules")
    with sites.serving(project.root / "rules") as serving:
        yield serving


@pytest.fixture
def phone(visit, server):
    return partial(visit, server, **PHONE)


def choose(page, key):
    page.get_by_role("button", name="House rules").click()
    page.locator(f".chooser [value='{key}']").check()
    page.get_by_role("button", name="Done").click()


def seen(page, selector):
    return page.locator(selector).filter(visible=True)


def weighs(page, text):
    expect(figure(page, "Weight").filter(visible=True)).to_have_text(text)


def reads(page, selector, text):
    expect(seen(page, selector)).to_have_text(text, use_inner_text=True)


def test_packs_that_disagree_are_each_chosen_and_remembered(phone):
    page = phone(f"{GEAR}/axe/")
    for key, name, weight in [
        ("grim", "Axe", "7 lb"),
        ("grimmer", "Axe", "3 lb"),
        ("example", "Axe", "3 lb"),
        ("heroic", "Hero's Axe", "1 lb"),
    ]:
        choose(page, key)
        weighs(page, weight)
        assert page.title().startswith(f"{name} · ")
    page.goto(f"{GEAR}/rope/")
    weighs(page, "10 lb")
    choose(page, "example-house")
    weighs(page, "4 lb")
    page.go_back()
    weighs(page, "3 lb")
    expect(page.locator("[data-borrowed]")).to_be_hidden()
    assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_house_off_from_before_means_the_book_until_another_choice_is_made(phone):
    page = phone()
    page.evaluate("localStorage.setItem('gearbook /rules/ house', 'off')")
    page.goto(f"{GEAR}/rope/")
    weighs(page, "10 lb")
    choose(page, "example-house")
    page.reload()
    weighs(page, "4 lb")


def test_a_link_shows_what_its_sender_saw_and_leaves_the_readers_choice_alone(phone):
    sender, reader = phone(f"{GEAR}/axe/"), phone(f"{GEAR}/axe/")
    usual = sender.url
    choose(sender, "grim")
    choose(reader, "heroic")
    reader.goto(usual)
    weighs(reader, "3 lb")
    reader.goto(sender.url)
    weighs(reader, "7 lb")
    expect(reader.locator("[data-borrowed] strong")).to_have_text("Grim")
    reader.get_by_role("link", name="Fine Axe").click()
    reader.reload()
    weighs(reader, "8 lb")
    other_tab = reader.context.new_page()
    other_tab.goto(f"{GEAR}/axe/")
    weighs(other_tab, "1 lb")
    reader.get_by_role("button", name="Use mine").click()
    weighs(reader, "2 lb")
    reader.goto(sender.url)
    reader.get_by_role("button", name="Keep").click()
    expect(reader.locator("[data-borrowed]")).to_be_hidden()
    weighs(other_tab, "7 lb")


def test_a_link_to_a_pack_that_is_gone_says_so(phone):
    page = phone(f"{GEAR}/axe/?house=grimm")
    expect(page.locator(".toast")).to_contain_text("“grimm”, which is no pack here")
    weighs(page, "3 lb")


@pytest.mark.parametrize(
    ("tool", "texts", "packs"),
    [("compare", ["7 lb"], "Grim (Example)"), ("loadout", ["7 lb", "40"], "Grim (Example), Navy (Fleet)")],
)
def test_a_copied_link_has_the_choice_for_each_game(phone, tool, texts, packs):
    page = phone(f"_{tool}/#{GEAR}/axe&fleet/ships/sloop", permissions=["clipboard-read", "clipboard-write"])
    choose(page, "grim")
    choose(page, "navy")
    expect(page.locator("main")).to_contain_text(texts[-1])
    page.get_by_role("button", name="Copy link").click()
    other = phone(page.evaluate("navigator.clipboard.readText()"))
    for text in texts:
        expect(other.locator("main")).to_contain_text(text)
    expect(other.locator("[data-borrowed] strong")).to_have_text(packs)


def test_a_table_has_the_packs_rows_columns_and_filters(phone):
    page = phone(f"{GEAR}/?sort=-weight")
    expect(page.get_by_role("columnheader", name="Rarity")).to_have_count(0)
    reads(page, ".showing p", "10 entries. Sorted by Weight, highest first.")
    choose(page, "grim")
    names = seen(page, ".listing tbody th div a").all_inner_texts()
    assert (names[:4], "Lamp" in names) == (["Delver's Kit", "Rope", "Iron Spear", "Fine Axe"], False)
    expect(page.get_by_role("columnheader", name="Rarity")).to_have_count(1)
    page.get_by_role("button", name="Filters").click()
    page.get_by_role("checkbox", name="Common").check()
    reads(page, ".listing tbody th div a", ["Shiv"])
    reads(phone(page.url), ".listing tbody th div a", ["Shiv"])


def test_an_optional_packs_page_offers_the_pack(phone):
    page = phone("grim/curses/rot/")
    expect(page.get_by_text("belongs to the pack Grim")).to_be_visible()
    expect(page.get_by_role("link", name="Curses")).to_have_count(0)
    page.get_by_role("button", name="Choose Grim").click()
    expect(page.get_by_role("heading", name="Rot")).to_be_visible()
    page.goto("example/_calculators/")
    page.locator("summary:visible", has_text="Dread").click()
    expect(figure(page, "Dread")).to_have_text("13")
    choose(page, "heroic")
    expect(page.locator("summary:visible", has_text="Dread")).to_have_count(0)


def test_search_follows_the_choice(phone):
    page = phone()
    for key, found in (("grim", ["Shiv", "Axe"]), ("heroic", ["Lamp", "Hero's Axe"])):
        choose(page, key)
        page.get_by_role("button", name="Search").click()
        for name in dict.fromkeys([*found, "Shiv", "Lamp", "Axe", "Hero's Axe"]):
            page.get_by_role("searchbox").fill(name)
            result = page.locator(".search strong").get_by_text(name, exact=True)
            expect(result).to_have_count(int(name in found))
        page.keyboard.press("Escape")


def test_a_withdrawn_entry_is_named_but_not_offered_or_counted(phone):
    page = phone(f"{GEAR}/lamp/?house=grimmer")
    reads(page, "main p:not(.actions)", "This is withdrawn by the pack Grim.")
    page.goto(f"{GEAR}/axe/")
    reads(page, ".stat-block > * > .prose", "Not a Lamp.")
    expect(page.get_by_role("link", name="Lamp")).to_have_count(0)
    page.goto("example/")
    expect(page.locator(".shelves li", has_text="Gear").first.locator(".count")).to_have_text(
        "9", use_inner_text=True
    )
    page.goto(f"_loadout/#{GEAR}/lamp=2&{GEAR}/axe")
    weighs(page, "3 lb")
    expect(page.locator(".load", has_text="Withdrawn by Grim")).to_contain_text("Lamp × 2")
    expect(page.locator("[name=entry] option", has_text="Shiv")).to_have_count(1)
    expect(page.locator("[name=entry] option", has_text="Lamp")).to_have_count(0)
    choose(page, "example")
    weighs(page, "7 lb")
    page.goto(f"_cards/?house=grim#{GEAR}/lamp")
    expect(page.locator("[data-status]")).to_contain_text("Lamp is withdrawn by Grim.")


def test_only_what_a_pack_gives_is_marked_as_house(phone):
    page = phone(f"{GEAR}/axe/?house=grim")
    reads(page, ".stat-block dl .house", ["7 lb", "Rare", "Heavy"])
    reads(page, ".origin dd > p:first-child", ["Traits (Keen)", "Weight, Traits (Heavy), Rarity"])
    page.goto(f"{GEAR}/?q=fine")
    reads(page, ".listing .house", ["8 lb", "Heavy", "Rare"])
    page.goto(f"_compare/#{GEAR}/axe")
    reads(page, ".comparison .house", ["7 lb", "Heavy", "Rare"])
    page.goto(f"_cards/#{GEAR}/axe")
    reads(page, ".card .house", ["7 lb", "Rare", "Heavy"])
    page.goto("example/tables/sizes/")
    reads(page, ".rows .house", ["5"])
    page.goto("example/traits/heavy/")
    expect(seen(page, ".names").first).to_have_text(
        "Axe by a house rule Fine Axe by a house rule Iron Spear", use_inner_text=True
    )
    page.goto(f"{GEAR}/torch/")
    expect(seen(page, ".lines div").filter(has_text="Removed").locator("dd")).to_have_text("Price")


def test_a_modifiers_value_is_house_only_where_it_differs_from_the_books(phone):
    page = phone(f"{GEAR}/fine-axe/?house=grim")
    expect(figure(page, "Weight").filter(visible=True)).to_have_class("house")
    choose(page, "grimmer")
    weighs(page, "4 lb")
    expect(figure(page, "Weight").filter(visible=True)).not_to_have_class("house")


def test_a_page_tells_what_a_pack_changes(phone):
    page = phone("example/")
    page.get_by_role("button", name="House rules").click()
    page.get_by_role("link", name="Changes in Grim", exact=True).click()
    for words in (
        "Axe Weight: 3 lb → 7 lb Traits: adds Heavy Rarity: Rare",
        "Torch Price: removed (was 2 cp)",
        "Sizes large › Slots: 2 → 5",
        "Withdrawn Gear Lamp",
        "Shiv",
        "Iron Spear Slots: 2 → 5",
        "Gear: Rarity",
    ):
        expect(page.locator("main")).to_contain_text(words, use_inner_text=True)


def test_without_scripts_a_page_has_the_usual_packs_or_else_its_own(phone):
    page = phone(f"{GEAR}/rope/", java_script_enabled=False)
    weighs(page, "4 lb")
    page.goto(f"{GEAR}/")
    expect(page.get_by_role("link", name="Shiv")).to_have_count(0)
    page.goto("grim/gear/")
    expect(page.get_by_role("row", name="Shiv")).to_contain_text("Common")


def test_a_removed_field_is_a_house_value_in_a_table_and_a_comparison(phone):
    page = phone(f"{GEAR}/?q=torch&house=grim")
    reads(page, ".listing .house", ["—"])
    page.goto(f"_compare/#{GEAR}/torch&{GEAR}/rope")
    reads(page, ".comparison .house", ["—"])


def test_a_copied_link_carries_the_switch_too(trial):
    page = trial(f"_compare/#{GEAR}/rope", permissions=["clipboard-read", "clipboard-write"])
    page.get_by_role("button", name="Copy link").click()
    link = page.evaluate("navigator.clipboard.readText()")
    page.get_by_role("switch").uncheck()
    page.goto(link)
    reads(page, ".comparison .house", ["4 lb", "spidersilk"])
    page.get_by_role("button", name="Use mine").click()
    expect(page.get_by_role("switch")).not_to_be_checked()
    expect(page.locator(".comparison")).to_contain_text("10 lb")


def test_the_colt_has_only_its_added_attributes_marked(games):
    page = games("twtw/firearms/colt-single-action-army/")
    attributes = seen(page, ".lines > div").filter(has_text="Attributes")
    expect(attributes.get_by_role("link", name="Single Action")).to_have_css("font-style", "normal")
    expect(attributes.locator(".house")).to_have_text(["Cartridge", "Fan Fire"])


def test_a_former_address_keeps_the_links_choice(trial):
    page = trial("fleet/ships/sabre/?house=example")
    expect(page.locator("[data-borrowed] strong")).to_have_text("The book alone (Example)")


def test_two_usual_packs_apply_together_or_one_at_a_time(tmp_path, serve, visit):
    project = sites.starter(tmp_path / "project")
    for pack in ("north", "south"):
        project.game(pack, extends="example")
        project.write(f"catalog/{pack}/traits/{pack}ern.yaml", f"name: {pack.title()}ern\n")
        project.write(
            f"catalog/{pack}/gear/rope.yaml", f"amends: {GEAR}/rope\nadds: {{traits: [{pack}ern]}}\n"
        )
    project.write("catalog/south/gear/rod.yaml", f"amends: {GEAR}/glow-rod\nwithdrawn: true\n")
    sites.build(project, tmp_path / "rules")
    page = visit(serve(tmp_path / "rules"), f"{GEAR}/rope/")
    reads(page, ".stat-block .house a", ["Northern", "Southern"])
    reads(page, ".origin dd > p:first-child", ["Price, Weight", "Traits (Northern)", "Traits (Southern)"])
    choose(page, "south")
    reads(page, ".stat-block .house a", ["Southern"])
    choose(page, "example.usual")
    page.goto(f"{GEAR}/glow-rod/")
    page.get_by_role("button", name="Choose the book alone").click()
    expect(figure(page, "Price")).to_have_text("25 gp")


def test_the_choice_works_in_a_browser_that_keeps_nothing(phone):
    page = phone()
    page.add_init_script(
        """for (const name of ["localStorage", "sessionStorage"])
            Object.defineProperty(window, name, { get() { throw new Error("forbidden"); } });"""
    )
    page.goto(f"{GEAR}/axe/")
    choose(page, "grim")
    weighs(page, "7 lb")
    page.reload()
    weighs(page, "7 lb")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_packs_name_stays_text_fits_a_phone_and_passes_axe(tmp_path, serve, visit, scheme):
    project = packed.project(tmp_path)
    about = {"format": 1, "name": MARKUP, "license": "unknown", "extends": "example", "optional": True}
    project.write("catalog/grim/game.yaml", about)
    sites.build(project, tmp_path / "rules")
    page = visit(serve(tmp_path / "rules"), color_scheme=scheme, **PHONE)
    for address in ("grim/_changes/", "grim/gear/shiv/", f"{GEAR}/lamp/?house=grim", "_compare/"):
        page.goto(address)
        if address == "_compare/":
            page.get_by_role("button", name="House rules").click()
        expect(page.get_by_text(MARKUP).filter(visible=True).first).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") == 320
        page.add_script_tag(path=REPO / "site/node_modules/axe-core/axe.min.js")
        assert page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")["violations"] == []
