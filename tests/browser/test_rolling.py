"""Tap to roll, and roll tables."""

import re

from playwright.sync_api import expect

from pages import AXE, findings

PHONE = {"width": 360, "height": 640}
TOUCH = {"viewport": PHONE, "has_touch": True, "is_mobile": True}
LUCK = "tavern/rules/luck/"
HIGHEST = 3599
"""As a word of chance, it gives the top face of a d4, d6, d8, d100 or dF."""

FOUND = {
    "2d6+1, 1d6 − 1 or 6d6x3; d% (4dF).": ["2d6+1", "1d6-1", "6d6x3", "d%", "4dF"],
    "1d6 + 2 ft, 1d6+3ft, 2d4 × 1,000 gp, 10 + 1d6 rounds": ["1d6+2", "1d6+3", "2d4x1000", "1d6+10"],
    "1d6-2d6, 1d6–2d6, 1d6-dF": ["1d6-2d6", "1d6", "2d6", "d6-dF"],
    "2d6,1d8/1d10 and 1d6+2/1d8+2, 1d4/round": ["2d6", "1d8", "1d10", "1d6+2", "1d8+2", "1d4"],
    "1d6 + 1/2 level, 1d6+10%, 1d6 + 2 × level, 1d6+1.5, 1d6+12d": ["1d6"] * 5,
    "10-1d6": ["-1d6+10"],
    " - 1d6": ["1d6"],
    "Level 3 - 1d6 hurts": ["1d6"],
    "ダメージ2d6点": ["2d6"],
    "3D print, 1d, 2d+1, d20-system, anti-d20, 4d6kh3, 3d6f2a, 0d6, d0, 1.5d6, PDF, DF": [],
    "gear/d6 d6.yaml #d6 me@d20.org https://dice.example/?roll=1d6": [],
}
WITH_USUAL_DIE = {"2d+1, 3D or 1d8+1d": ["2d6+1", "3d6", "1d8+1d6"], "2s 6d, 3D-printed, 2days": []}


def dice(page, words):
    return page.get_by_role("button", name=words, exact=True)


def told(page):
    return page.locator(".toast").get_by_role("status")


def load_dice(page, *words):
    """The words of chance to come, over and over."""
    page.evaluate(
        "(words) => { let n = 0; crypto.getRandomValues = () => [words[n++ % words.length]] }", words
    )


def small_targets(page):
    page.evaluate(AXE.read_text("utf-8"))
    found = page.evaluate("axe.run('main', {runOnly: ['target-size'], preload: false})")["violations"]
    return [node["html"] for each in found for node in each["nodes"] if "dice-roll" in node["html"]]


def test_where_dice_start_and_end_and_that_each_face_is_as_likely(trial):
    page = trial()
    find = """async ([texts, usualDie]) => {
      const { findDice } = await import("./_assets/pages/dice/finder.js");
      const diceIn = (text) => findDice(text, usualDie).map(({ dice }) => dice);
      return Object.fromEntries(texts.map((text) => [text, diceIn(text)]));
    }"""
    assert page.evaluate(find, [[*FOUND], None]) == FOUND
    assert page.evaluate(find, [[*WITH_USUAL_DIE], 6]) == WITH_USUAL_DIE
    # The last word would favour the low faces, so it is passed over.
    load_dice(page, 2**32 - 1, *range(6))
    faces = """async () => {
      const { parseDice } = await import("./_assets/engine/base/dice.js");
      const { roll } = await import("./_assets/pages/dice/roller.js");
      const { terms, total } = roll(parseDice("6d6x3-1d4-2"));
      return [terms.map(({ faces }) => faces.join("")), Number(total)];
    }"""
    assert page.evaluate(faces) == [["123456", "4"], 57]


def test_by_touch_each_tap_is_a_roll_and_nothing_moves(trial):
    page = trial(LUCK, **TOUCH)
    keg, places = dice(page, "2d6+1").first, "() => [scrollY, document.body.offsetHeight]"
    expect(page.locator(".rule:visible > p").first.get_by_role("button")).to_have_text(
        ["2d6+1", "100d6", "999999999d6", "1d6+2", "1d4", "3D"]
    )
    load_dice(page, 2, 4)
    before = page.evaluate(places)
    keg.tap()
    expect(told(page)).to_have_text("2d6+1: 3 + 5 + 1 = 9")
    keg.tap()
    expect(told(page)).to_have_text("2d6+1: 3 + 5 + 1 = 9 Roll 2. Before: 9")
    assert page.evaluate(places) == before
    assert findings(page) == small_targets(page) == []

    dice(page, "100d6").tap()
    expect(told(page).locator("[data-total]")).to_have_text("400")
    told(page).get_by_text("Each die").tap()
    expect(told(page).locator(".die:visible")).to_have_count(100)
    assert page.locator(".toast").bounding_box()["height"] < PHONE["height"] / 2
    dice(page, "999999999d6").tap()
    expect(told(page)).to_have_text("999999999d6 is too many dice. The most in one roll is 1,000.")

    # Dice at the foot of the screen are not covered by their own result.
    page.keyboard.press("Escape")
    expect(told(page)).to_be_empty()
    mood = dice(page, "d4")
    mood.evaluate("(each) => scrollBy(0, each.getBoundingClientRect().bottom - innerHeight + 30)")
    box = mood.bounding_box()
    for _ in range(2):
        page.touchscreen.tap(box["x"] + 8, box["y"] + 8)
    expect(told(page)).to_contain_text("Roll 2.")


def test_a_roll_table_marks_its_row_from_its_button_or_its_heading(trial):
    page = trial(LUCK)
    tables = {
        "d100": ("1", "100"),
        "2d6+1": ("1 + 1 + 1 = 3", "6 + 6 + 1 = 13"),
        "d66": ("1 and 1 = 11", "6 and 6 = 66"),
        "4dF": ("−1 −1 −1 −1 = −4", "+1 +1 +1 +1 = 4"),
    }
    for name, (lowest, highest) in tables.items():
        table = page.locator(".rule-table:visible", has=dice(page, f"Roll {name}"))
        load_dice(page, 0)
        dice(table, f"Roll {name}").click()
        expect(told(page)).to_have_text(f"{name}: {lowest} <b>Dust")
        expect(table.locator("tr[aria-current]")).to_contain_text(["Dust"])
        load_dice(page, HIGHEST)
        dice(table, name).press("Enter")
        expect(told(page)).to_contain_text(f"{name}: {highest} Gold Roll 2.")
        expect(table.locator("tr[aria-current]")).to_have_text(re.compile("Gold"))
    dice(page, "d4").click()
    expect(told(page)).to_have_text("d4: 4 Ugly")
    expect(page.locator(".text-table tr[aria-current]")).to_contain_text("Ugly")
    assert findings(page) == []


def test_by_keyboard_a_long_table_is_one_stop_and_follows_its_filter_and_order(trial):
    page = trial("tavern/brawls/?sort=-damage")
    load_dice(page, HIGHEST)
    expect(dice(page, "15d6")).to_be_visible()
    page.get_by_role("link", name="Brawl 15").focus()
    page.keyboard.press("Tab")
    expect(told(page)).to_contain_text("arrow keys")
    for key in ("ArrowDown", "ArrowDown", "ArrowUp"):
        page.keyboard.press(key)
    expect(dice(page, "14d6")).to_be_focused()
    page.keyboard.press("Space")
    expect(told(page).locator("[data-total]")).to_have_text("84")
    assert page.evaluate("scrollY") == 0
    page.keyboard.press("Tab")
    expect(page.get_by_label("Pick Brawl 13")).to_be_focused()
    expect(page.locator("dice-roll[tabindex='0']")).to_have_count(1)

    page.get_by_label("Filter by text").fill("12d6")
    page.get_by_role("link", name="Brawl 12").focus()
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(told(page)).to_have_text("1d8 + 1: 8 + 1 = 9")
    assert findings(page) == small_targets(page) == []


def test_dice_follow_the_choice_of_packs_into_every_page_but_cards(trial):
    page = trial(LUCK)
    load_dice(page, HIGHEST)
    dice(page, "3D").click()
    expect(told(page)).to_have_text("3D: 6 + 6 + 6 = 18")
    page.get_by_role("switch").uncheck()
    expect(page.locator("dice-roll", has_text="3D")).to_have_count(0)
    page.get_by_role("switch").check()
    expect(dice(page, "3D")).to_be_visible()

    # The pack changes only the bonus, which is marked apart from its die.
    for address in (
        "tavern/brawls/brawl-1/",
        "_compare/#tavern/brawls/brawl-1",
        "_loadout/#tavern/brawls/brawl-1",
    ):
        page.goto(address)
        load_dice(page, HIGHEST)
        expect(dice(page, "1d8 + 2")).to_have_count(1)
        page.locator(".house dice-roll:visible").filter(has_not_text="d").click()
        expect(told(page)).to_have_text("1d8 + 2: 8 + 2 = 10")
        expect(dice(page, "1d").first).to_have_attribute("data-dice", "1d6")
    page.goto("_cards/#tavern/brawls/brawl-1")
    expect(page.locator(".card")).to_contain_text("1d8 + 2")
    expect(page.locator("dice-roll")).to_have_count(0)


def test_dice_roll_after_a_modifier_and_in_the_forms_preview(trial):
    page = trial("tavern/brawls/brawl-2/")
    load_dice(page, HIGHEST)
    page.get_by_role("checkbox", name="Drunk").check()
    dice(page.locator(".stat-block"), "2d6+1").click()
    expect(told(page)).to_have_text("2d6+1: 6 + 6 + 1 = 13")
    expect(dice(page, "2d6")).to_have_count(0)

    page.goto("_form/#change=tavern/brawls/brawl-2&whose=tavern-house")
    page.get_by_label("Damage", exact=True).fill("3d+1")
    dice(page.locator(".preview .stat-block"), "3d+1").click()
    expect(told(page)).to_contain_text("3d+1: ")
    expect(page.locator(".field dice-roll")).to_have_count(0)


def test_a_roll_table_that_a_modifier_redraws_rolls_on_its_new_rows(trial):
    page = trial("tavern/kegs/firkin/?with=shaken")
    expect(page.get_by_role("row", name="Flood")).to_be_visible()
    load_dice(page, 1)
    dice(page, "Roll d4").click()
    expect(told(page)).to_have_text("d4: 2 Flood")
    expect(page.locator("tr[aria-current]")).to_contain_text("Flood")


def test_a_calculators_answer_rolls_and_is_spoken_once(games):
    page = games("metaforce/_calculators/")
    calculator = page.locator(".calculator[data-question='metaforce/damage']:visible")
    calculator.locator("summary").click()
    answer = calculator.locator("form [role=status]")
    expect(answer.get_by_role("button").first).to_be_visible()
    # The new answer has its buttons before the browser can draw or speak it.
    assert answer.evaluate("""async (answer) => {
      const before = answer.querySelector("dice-roll");
      answer.dispatchEvent(new Event("input", { bubbles: true }));
      await null;
      return !before.isConnected && answer.querySelector("dice-roll") !== null;
    }""")
    words = answer.get_by_role("button").first.inner_text()
    answer.get_by_role("button").first.click()
    expect(told(page)).to_contain_text(f"{words}: ")


def test_marks_move_no_text_and_a_page_without_dice_fetches_none_of_this(trial):
    page = trial(LUCK, viewport=PHONE)
    expect(dice(page, "2d6+1").first).to_have_css("cursor", "pointer")
    shifts = page.evaluate("""() => {
      const parts = [...document.querySelectorAll("main :is(p, th, td, a, code)")]
        .filter((each) => each.checkVisibility());
      const places = () => parts.flatMap((each) => Object.values(each.getBoundingClientRect().toJSON()));
      const marked = places();
      for (const each of document.querySelectorAll("dice-text")) each.replaceWith(each.textContent);
      return places().map((number, place) => Math.abs(number - marked[place]));
    }""")
    assert max(shifts) < 1
    page.emulate_media(media="print")
    expect(page.locator("dice-roll:visible").first).to_have_css("text-decoration-line", "none")

    page = trial("fleet/stores/")
    page.wait_for_load_state("networkidle")
    loaded = page.evaluate("performance.getEntriesByType('resource').map((each) => each.name)")
    assert [url for url in loaded if "/dice/" in url or url.endswith("/dice.js")] == []
