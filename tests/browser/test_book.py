"""The book, price lists and tables, read back from the PDFs that Chromium prints."""

import re

import pypdfium2
import pytest
from playwright.sync_api import expect

import sites


def printed(page, paper="A4"):
    """The words of each page."""
    pages = pypdfium2.PdfDocument(page.pdf(format=paper))
    return [" ".join(each.get_textpage().get_text_range().split()) for each in pages]


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_headings_repeat_and_no_row_is_parted_from_its_second_line(project, serve, visit, paper):
    project.game(stores={"properties": {"cost": {"type": "integer"}, "holds": {"type": "string"}}})
    for n in range(100, 220):
        holds = f"first{n} " + "salt pork and hard tack, " * 12 + f"last{n}"
        project.write(
            f"catalog/trial/stores/cask-{n}.yaml", {"name": f"Cask{n}", "cost": n, "mark": 1, "holds": holds}
        )
    sites.build(project, project.root / "out")
    pages = [
        text for text in printed(visit(serve(project.root / "out"), "trial/_book/"), paper) if "Cask" in text
    ]
    assert len(pages) > 3
    for text in pages:
        assert re.search("stores Cost Mark", text, re.I)
        assert re.findall(r"Cask(\d+)", text) == re.findall(r"last(\d+)", text)
    assert len(re.findall(r"Cask\d+", " ".join(pages))) == 120


@pytest.mark.parametrize("game", ["grunt", "metaforce", "solar-system", "twtw"])
def test_a_book_has_all_of_its_game_and_fits_the_narrower_paper(games, shipped, game):
    page = games(f"{game}/_book/", viewport={"width": round(182 * 96 / 25.4), "height": 900})
    page.emulate_media(media="print")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    own = [entry for entry in shipped.entries.values() if entry.game.base.id == game]
    text = page.locator(".book").text_content()
    assert [e.id for e in own if not e.is_formula and e.kind != "examples" and e.name not in text] == []
    rules = [e.name for e in sorted((e for e in own if e.kind == "rules"), key=lambda e: e["order"])]
    contents = page.locator(".book nav a:visible").all_inner_texts()
    assert (contents[: len(rules)], contents[-1]) == (rules, "Credits and licence")
    assert len(contents) == page.locator(".book > section:visible").count()


def test_the_book_and_a_rules_table_follow_the_choice_of_packs(tmp_path, serve, visit):
    project = sites.starter(tmp_path / "project")
    sites.house_pack(project)
    project.write("catalog/example-house/gear/dirk.yaml", "name: Dirk\nsize: small\n")
    project.write("catalog/example-house/gear/torch.yaml", "amends: example/gear/torch\nsize: large\n")
    (project.root / "catalog/example/kits/scout.yaml").unlink()
    sites.build(project, tmp_path / "out")
    page = visit(serve(tmp_path / "out"), "example/rules/carrying/")
    expect(page.locator(".prices tbody a:visible")).to_have_text(["Dirk", "Glow Rod"])
    page.get_by_role("switch").click()
    expect(page.locator(".prices tbody a:visible")).to_have_text(["Glow Rod", "Torch"])
    page.get_by_role("link", name="Book", exact=True).click()
    page.wait_for_url("**/_book/**")
    text = " ".join(printed(page))
    assert ("Rope 1 gp 10 lb" in text, "Dirk" in text, "in italics" in text) == (True, False, False)


def test_a_sheet_with_rules_has_price_lists_with_a_kits_whole_weight_and_contents(tmp_path, serve, visit):
    project = sites.starter(tmp_path / "project")
    project.edit("schemas/example/gear.schema.json", '"traits"],', '"traits", "contents"],')
    project.write("catalog/example/gear/chalk.yaml", "name: Chalk\n")
    contents = "[rope, torch (5), glow-rod (2), iron-spear, spear (3), delvers-kit, chalk (12)]"
    project.write("catalog/example/gear/pack.yaml", f"name: Pack\ncontents: {contents}\n")
    sites.build(project, tmp_path / "out")
    page = visit(serve(tmp_path / "out"), "example/_sheet/")
    assert re.search("Pack at least .* at least 49 lb .*Chalk × 12", " ".join(printed(page)))
    page.get_by_label("With price lists").uncheck()
    assert "Chalk" not in " ".join(printed(page))


def test_a_printed_table_names_its_game_and_filter_and_has_a_key(games):
    [text] = printed(games("twtw/firearms/?is.class=handgun"))
    assert re.search("The West That Wasn't.*Values in italics.*Class: Handgun", text, re.I)


def test_a_kinds_table_has_its_headings_on_every_printed_page(trial):
    pages = printed(trial("fleet/stores/"))
    assert len(pages) > 3
    assert [text for text in pages if "NameCostCask" not in text.replace(" ", "")] == []
    assert len(re.findall(r"Cask \d+", " ".join(pages))) == 250


def test_a_long_rule_table_starts_on_the_sheets_first_page_and_repeats_its_headings(project, serve, visit):
    row = {"properties": {"roll": {"type": "integer"}, "find": {"type": "string"}}}
    project.game(**{"tables/finds": {"properties": {"rows": {"type": "array", "items": row}}}})
    rows = [{"roll": number, "find": "junk"} for number in range(200)]
    project.write("catalog/trial/tables/finds.yaml", {"name": "Finds", "rows": rows})
    sites.build(project, project.root / "out")
    pages = printed(visit(serve(project.root / "out"), "trial/_sheet/"))
    assert ["RollFind" in text.replace(" ", "") for text in pages] == [True, True]
