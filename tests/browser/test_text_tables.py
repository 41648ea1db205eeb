import pytest
from playwright.sync_api import expect

import sites
import tabled
from pages import CLIPPED

PHONE = {"viewport": {"width": 360, "height": 740}}
ROWS = "(rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent))"
ALIGNMENTS = "(cells) => cells.map((cell) => getComputedStyle(cell).textAlign)"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    project = tabled.add_entries(sites.starter(tmp_path_factory.mktemp("tabled")))
    project.write(
        "catalog/example/modifiers/sown.yaml",
        'name: Sown\nfor: gear\nbecomes: {text: "| d2 | Crop |\\n|-|-|\\n| 1 | Rye |"}\n',
    )
    sites.build(project, project.root / "out")
    with sites.serving(project.root / "out") as server:
        yield server


@pytest.mark.parametrize("address", ["example/gear/beans/", "example/_book/", "_cards/#example/gear/beans"])
def test_a_table_has_its_cells_as_text_and_its_alignment(visit, server, address):
    table = visit(server, address).locator("table", has_text="A vine")
    expect(table).to_be_visible()
    assert table.locator("tr").evaluate_all(ROWS) == tabled.ROWS
    assert table.locator("tbody tr").first.locator("td").evaluate_all(ALIGNMENTS) == [
        "center",
        "left",
        "right",
    ]


@pytest.mark.parametrize("address", ["example/gear/staff/", "example/_book/", "_cards/#example/gear/staff"])
def test_any_markdown_field_can_have_one(visit, server, address):
    expect(visit(server, address).get_by_role("cell", name="A wizard", exact=True)).to_be_visible()


@pytest.mark.parametrize("address", ["example/gear/wide/", "example/_book/"])
def test_a_wide_table_scrolls_by_keyboard_on_a_phone_and_fits_on_paper(visit, server, address):
    page = visit(server, address, **PHONE)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    box = page.locator(".text-table", has_text="Heading11")
    box.press("ArrowRight")
    expect(box).not_to_have_js_property("scrollLeft", 0)
    page.emulate_media(media="print")
    assert box.evaluate("(box) => box.firstElementChild.offsetWidth <= box.offsetWidth")


def test_a_long_table_goes_on_to_more_cards_under_its_headings(visit, server):
    page = visit(server, "_cards/#example/gear/long")
    expect(page.locator(".card").nth(1).locator("th")).to_have_text(tabled.LONG[0])
    assert page.locator(".card tbody tr").evaluate_all(ROWS) == tabled.LONG[1:]
    assert page.locator(".card").evaluate_all(CLIPPED) == []


@pytest.mark.parametrize(("name", "rows"), [("wide", tabled.WIDE), ("tall", tabled.TALL)])
def test_a_table_that_no_card_can_hold_loses_no_word(visit, server, name, rows):
    page = visit(server, f"_cards/#example/gear/{name}")
    expect(page.locator(".card").first).to_be_visible()
    words = " ".join(page.locator(".face p").all_inner_texts()).split()
    expected = (" · ".join(map("{}: {}".format, rows[0], row)) for row in rows[1:])
    assert " ".join(expected) in " ".join(words)
    assert page.locator(".card").evaluate_all(CLIPPED) == []


def test_a_modifier_keeps_a_cards_table_or_brings_its_own(visit, server):
    page = visit(server, "_cards/#example/gear/beans~sown&example/gear/beans~masterwork")
    expect(page.locator(".card th")).to_have_text(["d2", "Crop", *tabled.ROWS[0]])
