"""A table leaves the site as it is shown."""

import csv
import io

from playwright.sync_api import expect


def downloaded(page):
    with page.expect_download() as download:
        page.get_by_role("link", name="Download as CSV").click()
    return [*csv.DictReader(io.StringIO(download.value.path().read_text("utf-8-sig")))]


def test_the_download_has_every_matching_row_in_order(trial):
    rows = downloaded(trial("fleet/stores/?min.cost=101&sort=-cost"))
    assert rows == [{"Name": f"Cask {n}", "Cost": str(n)} for n in range(250, 100, -1)]


def test_it_follows_the_choice_of_packs_and_says_whose_each_value_is(trial):
    rows = {row["Name"]: row for row in downloaded(trial("example/gear/"))}
    assert (rows["Rope"]["Weight"], rows["Rope"]["Damage"], rows["War Pick"]["House"]) == ("4 lb", "", "all")
    assert "Weight" in rows["Rope"]["House"]
    book = {row["Name"]: row for row in downloaded(trial("example/gear/?house=example"))}
    assert (book["Rope"]["Weight"], "War Pick" in book, "House" in book["Rope"]) == ("10 lb", False, False)


def test_no_cell_starts_a_formula(visit, serve, project, tmp_path):
    project.game(
        things={"properties": {"bonus": {"type": "integer", "x-signed": True}, "odds": {"type": "string"}}}
    )
    project.write("catalog/trial/things/a.yaml", {"name": '=1+"1"', "bonus": 2, "odds": "1/2"})
    project.write("catalog/trial/things/b.yaml", {"name": "@b", "bonus": -2, "odds": "+1, or so"})
    assert project.run("build", "--out", tmp_path / "out").exit_code == 0
    rows = downloaded(visit(serve(tmp_path / "out"), "trial/things/"))
    assert [[*row.values()] for row in rows] == [['\'=1+"1"', "2", "'1/2"], ["'@b", "-2", "'+1, or so"]]


def test_markdown_is_copied_and_text_stays_text(trial):
    page = trial("hostile/things/", permissions=["clipboard-read", "clipboard-write"])
    page.get_by_role("button", name="Copy as Markdown").click()
    expect(page.locator(".toast")).to_contain_text("The table is copied.")
    lines = page.evaluate("navigator.clipboard.readText()").splitlines()
    assert len({line.replace("\\|", "").count("|") for line in lines}) == 1
    assert lines[2].startswith("| Trap \\<img src=x")
