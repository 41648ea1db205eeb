import pytest
from playwright.sync_api import expect

import sites

PHONE = {"width": 360, "height": 640}
ABOVE_A_KEYBOARD = {"width": 360, "height": 300}
UNCOVERED = """(element) => {
    const { left, top, bottom } = element.getBoundingClientRect();
    return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint(left + 9, y)));
}"""
TOO_WIDE = """() => {
    const [name, ...others] = document.querySelectorAll(".listing thead th");
    const room = document.querySelector(".scroll").clientWidth - name.offsetWidth;
    return others.filter((each) => each.offsetWidth > room + 1).map((each) => each.textContent);
}"""


def shipped_tables(shipped):
    entries = (entry for entry in shipped.entries.values() if entry.kind in entry.game.equipment)
    return sorted({f"{entry.game.base.id}/{entry.kind}/" for entry in entries})


@pytest.mark.parametrize("width", [320, 360])
def test_every_shipped_column_fits_beside_the_names(games, shipped, width):
    page = games(viewport={"width": width, "height": 640})
    for table in shipped_tables(shipped):
        page.goto(table)
        assert page.evaluate(TOO_WIDE) == [], table


def test_long_words_fit_too_and_a_tap_unfolds_a_long_text(project, serve, visit):
    fields = {key: {"type": "string", "title": key * 60} for key in "abcd"}
    project.game(things={"properties": fields})
    thing = {"name": "N" * 60, "a": "w" * 90, "b": "剣" * 24, "c": "and on " * 40, "d": "short"}
    project.write("catalog/trial/things/thing.yaml", thing)
    sites.build(project, project.root / "out")
    page = visit(serve(project.root / "out"), "trial/things/", viewport=PHONE)
    assert page.evaluate(TOO_WIDE) == []
    text, cut = page.get_by_text("and on"), "(text) => text.scrollHeight > text.clientHeight"
    assert text.evaluate(cut)
    text.click()
    assert not text.evaluate(cut)


def test_nothing_covers_a_filter_above_the_keyboard_and_the_count_stays_in_view(games, shipped):
    page = games(viewport=ABOVE_A_KEYBOARD)
    for table in shipped_tables(shipped):
        page.goto(f"{table}?sort=name")
        page.locator(".listing input").first.press("Space")  # a tap would leave its shield for a moment
        page.evaluate("document.querySelector('[aria-controls=_filters]')?.click()")
        for box in page.locator(".filters :is([type=search], [name^=max])").all()[::-1]:
            box.press("9")
            assert box.evaluate(UNCOVERED), (table, box.get_attribute("name"))
            if box.get_attribute("type") == "number":
                assert page.locator(".showing p").evaluate(UNCOVERED), table


def test_a_filter_stays_clear_when_the_keyboard_opens_after_an_offer_to_undo(games):
    page = games("twtw/firearms/", viewport=PHONE)
    page.get_by_label("Pick Henry Rifle").check()
    page.locator("[data-unpick]").click()
    page.get_by_role("button", name="Filters").click()
    box = page.get_by_label("Ammo, at least")
    box.click()
    page.set_viewport_size(ABOVE_A_KEYBOARD)
    page.wait_for_function(UNCOVERED, arg=box.element_handle())


@pytest.mark.parametrize(
    ("address", "words"),
    [
        (
            "example/gear/?min.price=1&max.price=4&q=ear&sort=-weight",
            "2 of 7 entries. “ear”; Price (gp): 1 to 4. Sorted by Weight, highest first.",
        ),
        (
            "example/gear/?max.price=1",
            "2 of 7 entries. Price (gp): 1 or less.",
        ),
        (
            "example/gear/?is.traits=heavy&is.traits=thrown&sort=-name",
            "0 of 7 entries. Traits: Heavy and Thrown. Sorted by Name, in reverse.",
        ),
        (
            "fleet/ships/?min.crew=2&is.armed=true",
            "1 of 3 entries. 1 left out with no known Armed or Crew. Armed: Yes; Crew: 2 or more.",
        ),
    ],
)
def test_a_line_says_what_is_filtered_sorted_and_unknown(trial, address, words):
    line = trial(address, viewport=PHONE).locator(".showing p")
    expect(line).to_have_text(words)
    expect(line).to_be_in_viewport(ratio=1)


def test_a_filter_on_hidden_house_content_is_told_without_its_name(games):
    page = games("twtw/firearms/?is.class=shotgun")
    page.get_by_role("switch").uncheck()
    expect(page.locator("[data-filtered]")).to_have_text("Class: something that is hidden.")


def test_the_columns_are_explained_at_a_tap_without_losing_the_readers_place(games):
    page = games("twtw/firearms/", viewport=PHONE, has_touch=True)
    description = page.locator("th[data-key=damage]").get_attribute("title")
    page.evaluate("scrollTo(0, 500)")
    button = page.get_by_role("button", name="What the columns mean").bounding_box()
    page.touchscreen.tap(button["x"] + 9, button["y"] + 9)
    expect(page.get_by_role("dialog").get_by_text(description)).to_be_in_viewport(ratio=1)
    page.get_by_role("dialog").get_by_label("Close").tap()
    assert page.evaluate("scrollY") == 500
