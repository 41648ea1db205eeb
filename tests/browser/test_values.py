"""Values and verdicts on the site: what is not judged, totals, modifiers that ask for a value, and order."""

from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

import sites
import valued
from forms import filled
from pages import figure
from scratch import Project

GEAR = "vale/gear"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    project = valued.write(Project(tmp_path_factory.mktemp("valued")))
    variant = "name: Ember\nbased_on: flail\nwith: [resistant (fire), tied (ox)]\n"
    project.write(f"catalog/{GEAR}/ember.yaml", variant)
    project.game("airy", extends="vale", more="optional: true\n")
    project.write("catalog/airy/gear/balloon.yaml", "name: Balloon\nweight: -2\n")
    sites.build(project, project.root / "out")
    with sites.serving(project.root / "out") as served:
        yield served


@pytest.fixture
def vale(visit, server):
    return lambda address: visit(server, address, viewport={"width": 360, "height": 740})


def notes(page):
    return page.locator("[data-notes] p")


def faults(page):
    return page.locator(".fault:visible")


def heading(page):
    return page.get_by_role("heading", level=1)


def test_a_loadout_says_what_it_could_not_judge_and_fires_what_the_known_part_decides(vale):
    page = vale("_loadout/#vale/bags/heap&vale/beasts/mule")
    no_weight = "The Zither, the Potion 10 and the Mule have no Weight."
    expect(notes(page)).to_have_text(
        [
            "Not judged: The limit on Contents. Might is not given.",
            f"Not judged: Too heavy to carry. Might is not given. {no_weight}",
            "Not judged: Too much luck. The Zither and the Potion 10 have no Luck.",
            f"Spare load is unknown. Might is not given. {no_weight}",
        ]
    )
    expect(figure(page, "Weight")).to_have_text("at least 33 lb")
    expect(figure(page, "Luck")).to_have_text("unknown")
    expect(figure(page, "Bulk")).to_have_text("6")
    page.get_by_label("Might").fill("11")
    expect(notes(page).first).to_have_text(f"Not judged: Too heavy to carry. {no_weight}")
    page.get_by_label("Might").fill("10")
    expect(faults(page)).to_contain_text("too heavy for Might 10")
    expect(notes(page).filter(has_text="Too heavy")).to_have_count(0)


@pytest.mark.parametrize(("query", "thing"), [("", f"{GEAR}/flail~floating"), ("?house=airy", "")])
def test_nothing_is_at_least_where_a_weight_may_be_negative(vale, query, thing):
    page = vale(f"_loadout/{query}#vale/bags/heap&_vale/might=3&{thing}")
    expect(figure(page, "Weight")).to_have_text("unknown")
    expect(notes(page).first).to_contain_text("Not judged: Too heavy to carry.")
    expect(faults(page)).to_have_count(0)


def test_ones_own_entry_may_be_the_negative_one(vale):
    page = vale(f"_form/#add={GEAR}")
    page.locator("[name=name]").fill("Kite")
    page.locator("[name=weight]").fill("-1")
    page.get_by_role("button", name="Keep for my table").click()
    page.goto(f"_loadout/#vale/bags/heap&{GEAR}/_kite&_vale/might=3")
    expect(figure(page, "Weight")).to_have_text("unknown")
    expect(faults(page)).to_have_count(0)


def test_a_container_adds_its_contents_and_a_parcel_stands_for_them(vale):
    page = vale("_loadout/#vale/bags/sack&vale/bags/parcel&vale/bags/purse&_vale/might=20")
    expect(figure(page, "Weight")).to_have_text("46.25 lb")
    expect(page.locator(".load li").first).to_contain_text("Total weight 21 lb")
    page.goto("_loadout/#vale/bags/sack~lined&_vale/might=20")
    expect(figure(page, "Weight")).to_have_text("22 lb")
    expect(figure(page, "Spare load")).to_have_text("38 lb")


def test_thirds_stay_exact_and_a_pack_sets_the_rates(vale):
    page = vale(f"_loadout/#{GEAR}/shard=3&{GEAR}/epee~third~third=18&_vale/might=10")
    expect(figure(page, "Spare load")).to_have_text("0 lb")
    expect(page.get_by_text("too heavy")).to_have_count(0)
    expect(page.locator(".load li").last).to_contain_text("1 sp 6⅔ cp")
    page.goto(f"_loadout/?house=lean#{GEAR}/epee=2")
    expect(figure(page, "Price")).to_have_text("1 gp 10 sp")


def test_ones_own_third_stays_exact(vale):
    page = vale(f"_form/#variant={GEAR}/shard")
    page.locator("[name=name]").fill("Sliver")
    page.get_by_role("button", name="Keep for my table").click()
    page.goto(f"_loadout/#{GEAR}/_sliver=9&_vale/might=10")
    expect(figure(page, "Spare load")).to_have_text("0 lb")
    expect(page.get_by_text("too heavy")).to_have_count(0)


def test_a_modifiers_choices_are_a_menu_and_it_may_be_taken_again(vale):
    page = vale(f"{GEAR}/epee/")
    page.get_by_role("checkbox", name="Resistant to").check()
    menus = page.get_by_role("combobox", name="Element")
    expect(menus.locator("option")).to_have_text(["Fire", "Cold", "Acid", "Air"])
    page.get_by_role("button", name="Take it again").click()
    expect(heading(page)).to_have_text("Épée (Resistant to Fire, Resistant to Cold)")
    menus.last.select_option(label="Fire")
    expect(faults(page)).to_contain_text("Resistant to Fire is on it already.")
    menus.last.select_option(label="Air")
    expect(faults(page)).to_contain_text("cannot be taken. The Épée is too heavy to ride the air.")
    menus.last.select_option(label="Acid")
    page.reload()
    page.get_by_role("button", name="Remove Resistant to Fire").click()
    expect(heading(page)).to_have_text("Épée (Resistant to Acid)")
    assert "?with=resistant(acid)" in unquote(page.url)
    page.get_by_role("link", name="Print as a card").click()
    expect(page.locator(".card h2")).to_have_text("Épée (Resistant to Acid)")


def test_a_modifiers_bounds_see_the_entry_as_earlier_ticks_leave_it(vale):
    page = vale(f"{GEAR}/epee/?with=triple~hollowed(31)")
    box = page.get_by_role("textbox", name="Cut away (over 0, at most 30 lb)")
    expect(faults(page)).to_contain_text("Hollowed takes a value that is at most 30.")
    expect(box).to_have_attribute("aria-invalid", "true")
    box.fill("9")
    expect(faults(page)).to_contain_text("Hollowed 9 is not for the Épée.")
    box.fill("")
    box.press_sequentially("12.5")
    expect(page.locator(".brief")).to_contain_text("Weight 17.5 lb")


def test_a_modifier_without_a_value_is_taken_again_and_a_doubt_is_said(vale):
    page = vale(f"{GEAR}/epee/?with=triple")
    page.get_by_role("button", name="Take it again").click()
    expect(page.locator(".brief")).to_contain_text("Weight 90 lb")
    page.goto(f"_loadout/#{GEAR}/zither~resistant(air)")
    said = "Not judged: Whether it can take Resistant to Air. Weight is not given."
    expect(page.locator(".load li")).to_contain_text(said)
    page.goto(f"{GEAR}/ember/")
    expect(page.locator(".stat-block .kicker")).to_contain_text("with Resistant to Fire, Tied to Ox")


def test_the_form_asks_for_a_modifiers_value_with_a_menu(vale):
    page = vale(f"_form/#change={GEAR}/ember&at=with")
    element = page.get_by_role("combobox", name="Element")
    expect(page.get_by_role("combobox", name="Beast").locator(":checked")).to_have_text("Ox")
    element.select_option(label="Air")
    expect(faults(page).first).to_contain_text("The Flail is too heavy to ride the air.")
    element.select_option(label="Cold")
    expect(page.locator(".preview [data-stat=resists]")).to_contain_text("cold")


def test_in_the_form_another_spelling_is_no_change(vale):
    page = vale(f"_form/#change={GEAR}/epee&whose=vale")
    page.locator("[name=price]").fill("1 gp 5 sp")
    page.locator("[name=damage]").fill("1d")
    expect(page.locator("[data-input=damage]")).to_contain_text("In this game, 2d is 2d6.")
    expect(page.locator("[data-progress]")).to_have_text("No change yet")
    page.locator("[name=damage]").fill("2d")
    expect(page.locator("[data-progress]")).to_have_text("Ready")


@pytest.mark.parametrize(("was", "progress"), [("1 gp 5 sp", "Ready"), ("1 gp 4 sp", "1 to decide")])
def test_in_the_form_another_spelling_is_no_conflict(vale, was, progress):
    draft = {
        "whose": "vale",
        "values": {"price": "2 gp", "damage": "d8"},
        "was": {"price": was, "damage": "1d6"},
    }
    page = vale(filled(f"_form/#change={GEAR}/epee", draft))
    expect(page.locator("[name=price]")).to_have_value("2 gp")
    expect(page.locator("[data-progress]")).to_have_text(progress)


def names(page):
    return page.locator(".listing tbody tr:visible th a")


def test_a_table_sorts_names_dice_and_amounts_by_what_they_mean(vale):
    page = vale(f"{GEAR}/?sort=-name")
    expect(names(page)).to_have_text(["Zither", "Shard", "Potion 10", "Potion 2", "Flail", "Épée", "Ember"])
    page.goto(f"{GEAR}/?sort=-damage&min.damage=4")
    expect(names(page)).to_have_text(["Potion 2", "Potion 10", "Ember", "Flail"])
    page.goto(f"{GEAR}/?sort=price&max.price=1.5")
    expect(names(page)).to_have_text(["Shard", "Potion 2", "Épée"])
    page.goto(f"{GEAR}/?sort=price&max.price=1.3&house=lean")
    expect(names(page)).to_have_text(["Shard", "Épée", "Potion 2"])


def test_a_menu_has_the_same_order(vale):
    page = vale("_loadout/")
    page.locator("[name=kind]").select_option(GEAR)
    in_order = ["Ember", "Épée", "Flail", "Potion 2", "Potion 10", "Shard", "Zither"]
    expect(page.locator("[name=entry] option")).to_have_text(in_order)
