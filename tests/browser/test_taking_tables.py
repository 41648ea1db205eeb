"""A table leaves the site as it is shown."""

import csv
import io

import pytest
from playwright.sync_api import expect

import packed
import sites
from pages import downloaded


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


@pytest.fixture(scope="module")
def with_packs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("packed")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GEARBOOK_SITE_URL", "https://table.example/rules")
        project = packed.project(folder)
        rates = "optional: true\nunits:\n  money: {gp: 1, sp: 1/20, cp: 1/240}\n"
        project.edit("catalog/heroic/game.yaml", "optional: true\n", rates)
        sites.build(project, folder / "rules")
    with sites.serving(folder / "rules") as server:
        yield server


def test_the_whole_tables_address_has_the_chosen_pack(visit, with_packs):
    page = visit(with_packs, "example/gear/")

    def weights():
        address = page.get_by_role("link", name="The whole table’s address").evaluate("link => link.href")
        rows = csv.DictReader(io.StringIO(page.request.get(address).body().decode("utf-8-sig")))
        found = {row["id"].rpartition("/")[2]: row["weight"] for row in rows}
        return [found.get(name) for name in ("axe", "fine-axe", "rope", "lamp", "shiv")]

    assert weights() == ["3", "4", "4", "2", None]
    page.locator("[data-choose]").click()
    for choice, expected in {
        "grim": ["7", "8", "10", None, "1"],
        "heroic": ["1", "2", "10", "2", None],
        "example": ["3", "4", "10", "2", None],
    }.items():
        page.locator(f".chooser [value={choice}]").check()
        assert weights() == expected
    page.goto("grim/gear/?house=grimmer")
    assert weights() == ["3", None, None, None, "1"]


def test_the_address_that_a_phone_shares_has_the_choice_and_the_state(visit, with_packs):
    page = visit(with_packs, "_compare/?house=grim#example/gear/axe")
    shared = "https://table.example/rules/_compare/?house=grim#example/gear/axe"
    expect(page.locator("[rel=canonical]")).to_have_attribute("href", shared)


def test_a_shop_has_the_rates_of_the_chosen_pack_and_says_what_a_pack_withdraws(visit, with_packs):
    shop = "#example/gear/lamp&example/gear/spear&example/gear/torch&_budget=6+gp+10+sp"
    for pack, total in {
        "example": "Total 6 gp 5 sp 2 cp. 4 sp 8 cp left of 7 gp.",
        "heroic": "Total 6 gp 5 sp 2 cp. 4 sp 10 cp left of 6 gp 10 sp.",
        "grim": "Total 1 gp 5 sp, and 1 with no known price. At most 5 gp 5 sp left of 7 gp.",
    }.items():
        page = visit(with_packs, f"example/gear/?house={pack}{shop}")
        expect(page.locator("[data-total]")).to_have_text(total)
    expect(page.locator("[data-gone]")).to_have_text("Lamp is withdrawn by Grim.")
