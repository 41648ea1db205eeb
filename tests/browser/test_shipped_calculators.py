import pytest
from playwright.sync_api import expect

from pages import figure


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


def test_on_an_entry_a_calculator_opens_with_the_ordinary_case(games):
    page = games("twtw/firearms/henry-rifle/")
    failing = calculator(page, "twtw/malfunction")
    expect(failing.locator("[name=use] :checked")).to_have_text("Normal")
    expect(figure(failing, "Fails")).to_have_text("No")
    page.goto("metaforce-house/weapons/longbow/")
    expect(calculator(page, "metaforce/wield").locator("[name=wielder] :checked")).to_have_text("Medium")


def test_a_note_about_an_entry_goes_when_its_input_is_set(games, shipped):
    id = next(id for id, entry in shipped.entries.items() if "expert" in str(entry.fields.get("imbuements")))
    cost = calculator(games(f"{id}/"), "solar-system/introduction-cost")
    expect(cost).to_contain_text("before that result is taken off")
    cost.locator("[name=expert]").select_option(label="2")
    expect(cost).not_to_contain_text("before that result is taken off")


def test_a_gun_is_offered_only_the_loads_that_it_can_take(games):
    page = games("twtw/firearms/spencer-rifle/")
    expect(calculator(page, "twtw/reload").locator("[name=rounds] option")).to_have_text([*"1234567"])
    wounds = calculator(page, "twtw/wounds")
    expect(figure(wounds, "Wounds")).to_have_text("2")
    expect(wounds.locator("[name=db]")).to_be_hidden()
    page.goto("twtw/firearms/springfield-musket/")
    expect(calculator(page, "twtw/reload").locator("b[name=action]")).to_have_text("Muzzle Loader")
    page.goto("twtw-house/hand-weapons/axe-handle/")
    wounds = calculator(page, "twtw/wounds")
    wounds.locator("[name=attack_damage]").fill("6")
    wounds.locator("[name=db]").fill("2")
    expect(figure(wounds, "Wounds")).to_have_text("1")


def test_a_refusal_speaks_of_the_form(games):
    page = games("twtw/_calculators/")
    shot = calculator(page, "twtw/shot")
    shot.locator("[name=both_barrels]").select_option(label="Yes")
    shot.locator("[name=has_2x]").select_option(label="No")
    expect(shot.locator(".refusal")).to_contain_text("; set “Fires both barrels” to No.")
    load = calculator(page, "twtw/muzzle-load")
    load.locator("[name=barrels]").select_option(label="1")
    load.locator("[name=check]").select_option(label="Success")
    expect(load.locator(".refusal")).to_contain_text(
        "set “Check to load both at once” to —, or set “Barrels” to 2."
    )


def test_a_menu_of_one_choice_is_plain_text(games):
    shattering = calculator(games("solar-system/_calculators/"), "solar-system/shattering")
    expect(shattering.locator("b[name=pool]")).to_have_text("0")
    shattering.locator("[name=secret]").select_option(label="Yes")
    shattering.locator("[name=extended]").select_option(label="Yes")
    expect(shattering.locator("input[name=pool]")).to_have_value("0")


@pytest.mark.parametrize("place", ["rules/damage", "equipment/simple-sword"])
def test_an_attack_on_an_item_opens_without_shattering(games, place):
    shattering = calculator(games(f"solar-system/{place}/"), "solar-system/shattering")
    expect(shattering.locator("[name=secret] :checked")).to_have_text("No")
    expect(shattering).to_contain_text("the item is unharmed")


def test_a_magical_item_keeps_its_creation_calculator_with_a_note(games):
    making = calculator(games("solar-system-house/equipment/ghost-lantern/"), "solar-system/creation-cost")
    expect(figure(making, "Reason")).to_have_text("6")
    expect(making).to_contain_text("covers only mundane things")


def test_a_house_number_is_marked_until_the_reader_gives_their_own(games):
    wounds = calculator(games("twtw/firearms/colt-single-action-army/"), "twtw/wounds")
    expect(wounds.locator("[name=damage]")).to_have_css("font-style", "italic")
    expect(wounds.locator(".steps .house")).to_have_text(["12", "2 wounds", "0"])
    expect(figure(wounds, "Wounds")).to_have_class("house")
    wounds.locator("[name=damage]").fill("13")
    expect(wounds.locator("form .house")).to_have_count(0)


def test_an_input_is_asked_only_once_it_matters(games):
    hit = calculator(games("metaforce-house/armor/salamander-coat/"), "metaforce/mitigate")
    expect(hit.locator(".inputs > :visible")).to_have_count(5)
    hit.locator("[name=second_damage]").fill("8")
    hit.locator("[name=second_type]").select_option(label="Fire")
    expect(hit.locator("[name=second_resistant] :checked")).to_have_text("Yes")
    hit.locator("[name=second_damage]").fill("0")
    expect(hit.locator("[name=second_reduction]")).to_be_hidden()
    expect(hit.locator("[name=second_type]")).to_be_visible()
