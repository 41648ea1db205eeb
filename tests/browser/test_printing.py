import re

import pytest
from playwright.sync_api import expect

import sites
from pages import CLIPPED


def sheets(page, paper):
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper)))


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_a_filtered_table_prints_as_poker_cards_nine_to_a_sheet(trial, paper):
    page = trial("fleet/stores/?max.cost=18&sort=cost")
    page.get_by_role("link", name="Print these as cards").click()
    expect(page.locator(".card h2")).to_have_text([f"Cask {number}" for number in range(1, 19)])
    box = page.locator(".card").first.bounding_box()
    assert (box["width"] / 96, box["height"] / 96) == (2.5, 3.5)
    assert sheets(page, paper) == 2


def test_a_loadout_prints_with_its_counts(trial):
    page = trial("_loadout/#example/gear/torch=5&example/gear/rope")
    page.get_by_role("link", name="Print as cards").click()
    expect(page.locator(".card h2")).to_have_text(["Torch × 5", "Rope"])
    expect(page.locator(".card footer").last).to_contain_text("values in italics are house")


def test_a_long_entry_goes_on_to_more_cards_and_loses_no_word(trial):
    page = trial("fleet/ships/logbook/")
    words = page.locator(".stat-block .prose").inner_text().split()
    page.get_by_role("link", name="Print as a card").click()
    expect(page.locator(".card").nth(1)).to_contain_text("continued")
    assert " ".join(page.locator(".face p").all_inner_texts()).split() == words
    assert page.locator(".card").evaluate_all(CLIPPED) == []


def test_no_shipped_card_is_clipped(games, shipped):

    ids = [entry.id for entry in shipped.entries.values() if entry.kind in entry.game.equipment]
    page = games(f"_cards/#{'&'.join(ids)}")
    expect(page.locator(".nine .card").nth(len(ids) - 1)).to_be_attached()
    page.emulate_media(media="print")
    assert page.locator(".card").evaluate_all(CLIPPED) == []


@pytest.mark.parametrize("game", ["grunt", "metaforce", "solar-system", "twtw"])
def test_a_reference_sheet_has_every_rules_table_on_one_or_two_pages(games, shipped, game):
    page = games(f"{game}/_sheet/")
    tables = [entry.name for id, entry in shipped.entries.items() if id.startswith(f"{game}/tables/")]
    assert set(page.locator("figcaption:visible").all_inner_texts()) >= set(tables)
    page.get_by_label("With price lists").uncheck()
    assert {sheets(page, "A4"), sheets(page, "Letter")} <= {1, 2}


def test_a_sheets_type_shrinks_until_a_wide_table_fits_its_page(project, serve, visit):
    stats = {f"maneuvering{number}": number for number in range(12)}
    project.game("wide", ships={"type": "object"})
    project.write("catalog/wide/ships/sloop.yaml", {"name": "Sloop"} | stats)
    sites.build(project, project.root / "out")
    page = visit(serve(project.root / "out"), "wide/_sheet/", viewport={"width": 725, "height": 900})
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    page.emulate_media(media="print")
    assert page.locator("tbody tr").bounding_box()["width"] <= 192 * 96 / 25.4 + 2
