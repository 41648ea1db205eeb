"""A modifier that says `house: true`, in a game's own folder."""

import pytest
from playwright.sync_api import expect

import house_modified
import sites
from pages import figure
from scratch import Project

BOOK_ALONE = "house=camp"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    project = house_modified.write(Project(tmp_path_factory.mktemp("camp")))
    sites.build(project, project.root / "out")
    with sites.serving(project.root / "out") as served:
        yield served


def row(page, name):
    return page.locator(f"[data-modifier={name}]:visible")


def house_values(page):
    return page.locator(".stat-block dd.house:visible, .stat-block dd .house:visible")


def test_it_is_offered_with_a_tag_but_not_in_the_book_alone(visit, server):
    page = visit(server, "camp/gear/pot/")
    expect(row(page, "lead").locator(".tag")).to_have_text("house")
    page.get_by_role("switch", name="House").uncheck()
    expect(row(page, "lead")).to_have_count(0)
    expect(row(page, "gilt")).to_be_visible()
    page.goto("camp/beasts/ox/")
    expect(page.get_by_role("group", name="Modifiers")).to_have_count(0)


def test_a_game_without_packs_offers_it(visit, server):
    page = visit(server, f"lone/gear/pot/?{BOOK_ALONE}")
    expect(row(page, "lead").locator(".tag")).to_have_text("house")


@pytest.mark.parametrize("choice", ["house=camp.usual", BOOK_ALONE])
def test_a_link_ticks_it_and_what_it_sets_is_marked(visit, server, choice):
    page = visit(server, f"camp/gear/pot/?with=lead~gilt&{choice}")
    expect(house_values(page)).to_have_text(["6 was 3", "12 was 6"], use_inner_text=True)
    expect(figure(page, "Price").first).to_contain_text("50")
    page.locator("a[href*='_cards/']:visible").first.click()
    expect(page.locator("main .house:visible")).to_contain_text(["6", "12", "Lead, Gilt"])
    page.go_back()
    row(page, "lead").get_by_role("checkbox").click()
    expect(house_values(page)).to_have_count(0)


def test_a_variant_in_the_book_has_it_marked(visit, server):
    page = visit(server, f"camp/gear/cauldron/?{BOOK_ALONE}")
    expect(page.locator(".stat-block .kicker:visible").first).to_contain_text("with Lead house")
    expect(house_values(page)).to_have_text(["6", "12"])
    row(page, "hollow").get_by_role("checkbox").check()
    expect(house_values(page)).to_have_text(["5 was 6", "10 was 12"], use_inner_text=True)


@pytest.mark.parametrize("address", ["camp/modifiers/", "camp/_book/"])
def test_the_book_alone_does_not_list_or_print_it(visit, server, address):
    page = visit(server, address)
    expect(page.locator("main")).to_contain_text("Poured full.", use_inner_text=True)
    page.get_by_role("switch", name="House").uncheck()
    expect(page.locator("main")).not_to_contain_text("Poured full.", use_inner_text=True)
    expect(page.locator("main")).to_contain_text("Gilt", use_inner_text=True)


def search(page, words):
    page.keyboard.press("/")
    page.get_by_role("searchbox", name="Search every game").fill(words)
    return page.get_by_role("dialog")


def test_the_book_alone_does_not_find_it(visit, server):
    expect(search(visit(server, "camp/"), "poured").locator("li .tag")).to_have_text("house")
    expect(search(visit(server, f"camp/?{BOOK_ALONE}"), "poured")).to_contain_text("Nothing matches")


def test_its_page_and_a_text_that_names_it_say_whose_it_is(visit, server):
    page = visit(server, f"camp/rules/smithing/?{BOOK_ALONE}")
    expect(page.locator(".prose.rule")).to_have_text("See Lead house.")
    page.locator(".prose.rule a").click()
    expect(page.locator("h1:visible")).to_have_text("Lead house")
    expect(page.locator(".origin")).to_contain_text("house content, not the authors’ own")
