"""A double tap counts once, with a finger or a mouse, and a control stays where it was tapped."""

import pytest
from playwright.sync_api import expect

from taps import PHONE, Reader

GEAR = "example/gear"
FOUR = f"{GEAR}/rope&{GEAR}/torch&{GEAR}/spear&{GEAR}/glow-rod"
ROWS, COLUMNS = ".load li a", ".comparison thead a"
STALLED = "export const keepStill = null; await new Promise(() => {});"


@pytest.fixture(params=["finger", "mouse"])
def reader(request, trial):
    is_finger = request.param == "finger"
    return Reader(trial(**PHONE) if is_finger else trial(viewport=PHONE["viewport"]), is_finger)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def still_shows(page, selector, texts):
    page.reload()
    expect(page.locator(selector)).to_have_text(texts)


@pytest.mark.parametrize(("tool", "names"), [("_loadout", ROWS), ("_compare", COLUMNS)])
def test_one_thing_is_removed_and_after_a_pause_the_next(reader, tool, names):
    page = reader.open(f"{tool}/#{FOUR}", names, 4)
    reader.double_tap(button(page, "Remove Torch"), names, ["Rope", "Spear", "Glow Rod"])
    reader.tap(*reader.reach(button(page, "Remove Rope")))
    still_shows(page, names, ["Spear", "Glow Rod"])


def test_add_adds_one_and_stays_under_the_finger(reader):
    page = reader.open(f"_loadout/#{FOUR}", ROWS, 4)
    page.locator("[name=entry]").select_option(label="Iron Spear")
    place = reader.reach(button(page, "Add"))
    all_five = ["Rope", "Torch", "Spear", "Glow Rod", "Iron Spear"]
    reader.double_tap(button(page, "Add"), ROWS, all_five)
    box = button(page, "Add").bounding_box()
    assert box["y"] + box["height"] / 2 == pytest.approx(place[1], abs=1)
    still_shows(page, ROWS, all_five)
    expect(page.get_by_label("How many: Iron Spear")).to_have_value("1")


def test_one_loadout_is_deleted_and_stays_deleted(reader):
    reader.open(f"_loadout/#{GEAR}/torch&_name=Ann", ROWS, 1)
    page = reader.open(f"_loadout/#{FOUR}&_name=Bo", ROWS, 4)
    reader.double_tap(button(page, "Delete it"), ROWS, ["Torch"])
    still_shows(page, "[data-open] option", ["Ann"])


def test_a_modifier_is_ticked_once(reader):
    page = reader.open(f"{GEAR}/spear/")
    tick = page.get_by_role("checkbox", name="Masterwork")
    reader.double_tap(tick, "h1:visible", ["Spear (Masterwork)"])
    expect(tick).to_be_checked()


def test_the_form_loses_one_item_of_a_list(reader):
    page = reader.open(f"_form/#change={GEAR}/delvers-kit")
    removes = "[data-input^='contents.'] button[aria-label^=Remove]"
    expect(page.locator(removes)).to_have_count(2)
    words = page.locator(removes).first.text_content()
    reader.double_tap(page.locator(removes).first, removes, [words])
    still_shows(page, removes, [words])


@pytest.mark.parametrize(
    ("name", "box"), [("Search", "dialog.search"), ("What the columns mean", ".columns")]
)
def test_a_box_that_opens_stays_open(reader, name, box):
    page = reader.open(f"{GEAR}/")
    place = reader.reach(page.get_by_role("button", name=name))
    reader.tap(*place)
    expect(page.locator(box)).to_be_visible()
    reader.tap(*place)
    expect(page.locator(box)).to_be_visible()


def test_the_second_tap_does_nothing_on_the_page_that_the_first_opens(reader):
    page = reader.open(f"{GEAR}/spear/")
    place = reader.reach(button(page, "Compare"))
    reader.tap(*place)
    expect(page.locator(COLUMNS)).to_have_text(["Spear"])
    assert page.evaluate("([x, y]) => document.elementFromPoint(x, y).matches('.shield')", place)


def test_nor_does_it_before_that_pages_scripts_have_come(reader):
    page = reader.open(f"{GEAR}/")
    page.route("**/common/taps.js", lambda route: route.fulfill(content_type="text/javascript", body=STALLED))
    place = reader.reach(page.get_by_role("link", name="Spear", exact=True))
    reader.tap(*place)
    expect(page.locator("h1")).to_have_text("Spear")
    assert page.evaluate("([x, y]) => document.elementFromPoint(x, y).matches('.shield')", place)


def test_two_quick_taps_on_a_heading_reverse_the_order(reader):
    page = reader.open("fleet/stores/")
    place = reader.reach(page.locator("th[data-key=cost] button"))
    for _ in range(2):
        reader.tap(*place)
    expect(page.locator(".listing tbody th a").first).to_have_text("Cask 250")


def test_each_quick_click_on_a_stepper_counts_though_a_message_comes_in_above(trial):
    page = trial(f"_loadout/#{FOUR}&{GEAR}/iron-spear", viewport=PHONE["viewport"])
    how_many = page.get_by_label("How many: Spear")
    how_many.hover()
    box = how_many.bounding_box()
    for _ in range(6):
        page.mouse.click(box["x"] + box["width"] - 14, box["y"] + box["height"] / 2 - 4)
    expect(page.locator(".fault")).to_be_visible()
    expect(how_many).to_have_value("7")
