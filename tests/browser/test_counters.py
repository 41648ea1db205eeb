"""A field with `x-uses` is a counter in a loadout, and boxes on paper."""

import json

from playwright.sync_api import expect

from pages import CLIPPED, findings
from taps import PHONE, Reader

CARBINE, GATLING, PETARD = (f"siege/guns/{name}" for name in ("carbine", "gatling", "petard"))


def control(page, action, counter="Rounds #1, Carbine"):
    return page.get_by_role("button", name=f"{action}: {counter}", exact=True)


def press(page, action, counter="Rounds #1, Carbine", times=1):
    for _ in range(times):
        control(page, action, counter).press("Enter")


def left(page, *texts):
    expect(page.locator(".counter output")).to_have_text(list(texts))


def rounds(page, *numbers):
    found = page.locator(".counter", has_text="Rounds").locator("output")
    expect(found).to_have_text([f"{number} of 3" for number in numbers])


def test_each_tap_spends_one_and_a_double_tap_undoes_one(trial):
    reader = Reader(trial(**PHONE), is_finger=True)
    page = reader.open(f"_loadout/#{CARBINE}=2", ".counter", 4)
    spend = reader.reach(control(page, "Spend"))
    for _ in range(4):
        reader.tap(*spend)
    left(page, "0 of 3", "3 of 3", "2 of 2", "2 of 2")
    expect(control(page, "Spend")).to_be_disabled()
    reader.double_tap(control(page, "Refill"), ".counter output", ["3 of 3", "3 of 3", "2 of 2", "2 of 2"])
    page.reload()
    reader.double_tap(control(page, "Undo"), ".counter output", ["0 of 3", "3 of 3", "2 of 2", "2 of 2"])
    rounds(page, 0, 3)
    reader.tap(*reader.reach(control(page, "Undo")))
    rounds(page, 1, 3)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]


def test_by_keyboard_it_follows_its_copy_through_all_that_a_loadout_can_do(trial):
    page = trial(f"_loadout/#{CARBINE}=3&{CARBINE}@packed")
    press(page, "Spend", times=3)
    expect(control(page, "Spend")).to_be_focused()
    press(page, "Spend", "Flares #1, Carbine", 2)
    press(page, "Spend", "Rounds #3, Carbine")
    press(page, "Spend", "Rounds, Carbine", 2)
    rounds(page, 0, 3, 2, 1)
    assert findings(page) == []

    how_many = page.get_by_label("How many: Carbine").first
    how_many.fill("1")
    how_many.fill("4")
    rounds(page, 0, 3, 2, 3, 1)
    how_many.blur()
    how_many.fill("3")
    rounds(page, 3, 2, 3, 1)
    how_many.fill("1")
    how_many.blur()
    how_many.fill("2")
    rounds(page, 3, 3, 1)

    press(page, "Spend")
    page.get_by_label("Where: Carbine").first.select_option(label="Packed")
    rounds(page, 2, 1, 3)
    page.get_by_label("Remove Carbine").press("Enter")
    rounds(page)
    page.get_by_role("button", name="Undo a removal").press("Enter")
    rounds(page, 2, 1, 3)

    other = page.context.new_page()
    other.goto("_loadout/")
    press(other, "Spend")
    rounds(page, 1, 1, 3)
    press(page, "Undo")
    rounds(other, 2, 1, 3)
    rounds(trial(page.url), 2, 1, 3)


def test_odd_numbers_on_a_screen_on_paper_and_on_cards(trial):
    things = f"{CARBINE}~drum&{GATLING}=500&{PETARD}=7&siege/guns/dud"
    nonsense = f"_spent.{PETARD}=rounds.{'9' * 400}--1&_spent.{PETARD}=x&_spent.nothing=rounds.1"
    page = trial(f"_loadout/#{things}&_spent.{GATLING}=rounds.1000-999&{nonsense}")
    press(page, "Spend", "Rounds, Gatling", 2)
    press(page, "Spend", "Rounds, Carbine (Drum)")
    left(page, "5 of 6", "2 of 2", "497,999 of 500,000", "5 of 7")
    expect(page.locator(".counter").nth(2)).to_contain_text("#3 has 999 of 1,000")

    def has_boxes():
        expect(page.locator(".use:visible")).to_have_count(6 + 2 + 1 + 7)
        expect(page.locator(".use.spent")).to_have_count(1 + 2)

    page.emulate_media(media="print")
    has_boxes()
    expect(page.locator(".counter button:visible")).to_have_count(0)
    page.emulate_media(media="screen")
    page.get_by_role("link", name="Print as cards").click()
    expect(page.locator(".card").nth(1)).to_contain_text("497,999 of 500,000")
    has_boxes()
    assert page.locator(".card").evaluate_all(CLIPPED) == []


def test_a_backup_keeps_what_is_spent_of_an_own_entry_that_gets_another_name(trial):
    def own(number):
        fields = {"name": "Mine", "rounds": number}
        return json.dumps({"game": "siege", "home": "siege", "fields": fields, "link": "#add=siege/guns"})

    mine, page = "siege/guns/_mine", trial("_backup/")
    page.evaluate(f"(text) => localStorage.setItem('gearbook /rules/ own {mine}', text)", own(9))
    parts = {"loadouts": {"loadout": f"{mine}&_spent.{mine}=rounds.1"}, "homebrew": {f"own {mine}": own(4)}}
    backup = json.dumps({"gearbook_backup": 1, "drafts": {}} | parts).encode()
    page.locator("[data-file]").set_input_files({"name": "b.json", "mimeType": "text/json", "buffer": backup})
    expect(page.locator("[data-outcome]")).to_contain_text("Added")
    page.goto("_loadout/")
    left(page, "3 of 4")


def test_the_four_games_and_a_number_that_only_a_house_pack_knows(games):
    things = [
        "twtw/firearms/henry-rifle",
        "twtw/firearms/colt-single-action-army",
        "metaforce-house/items/first-aid-kit",
        "solar-system-house/equipment/physicians-satchel",
        "grunt-house/equipment/scythian-bow",
    ]
    page = games(f"_loadout/#{'&'.join(things)}")
    page.get_by_role("button", name="Spend: Ammo, Colt").click()
    left(page, "16 of 16", "5 of 6", "5 of 5", "2 of 2", "20 of 20")
    expect(page.locator(".counter output.house").first).to_have_text("5 of 6")
    page.get_by_role("switch").press("Space")
    left(page, "16 of 16")
    page.get_by_role("switch").press("Space")
    expect(page.locator(".counter output").nth(1)).to_have_text("5 of 6")
