"""The search box. What it finds, and in which order, is in test_search_ranking.py."""

import re

import pytest
from playwright.sync_api import expect

PARTS = ["_search/index.json", "_assets/pages/search/results.js", "_assets/pages/search/ranking.js"]


def search(page, words):
    if not page.get_by_role("dialog").is_visible():
        page.keyboard.press("/")
    expect(page.get_by_role("searchbox", name="Search every game")).to_be_focused()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text(words)
    return page.locator("dialog li")


def test_slash_searches_from_any_page_and_enter_goes_to_the_first_result(games):
    page = games("metaforce/rules/range/")
    first = search(page, "henry").first
    expect(first).to_contain_text("Henry Rifle")
    expect(first).to_contain_text("The West That Wasn't · Firearms")
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile("/rules/twtw/firearms/henry-rifle/$"))


def test_results_are_paged_and_reached_by_arrow_keys(trial):
    page = trial()
    results = search(page, "cask")
    expect(results).to_have_count(10)
    page.keyboard.press("ArrowDown")
    expect(results.first.get_by_role("link")).to_be_focused()
    page.get_by_role("button", name="More results").click()
    expect(results).to_have_count(20)
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_the_sites_own_pages_are_found_and_the_game_being_read_comes_first(games):
    page = games("twtw/")
    expect(search(page, "loadout").first).to_contain_text("Loadout Page")
    for name in ("Reference sheet", "Calculators"):
        expect(search(page, name).first).to_contain_text(f"{name} The West That Wasn't")


def test_a_chart_or_a_calculator_is_found_by_its_title_and_opens_in_view(games, shipped):
    page = games(viewport={"width": 360, "height": 640})
    charts = search(page, "odds").filter(has_text="· Chart")
    expect(charts.locator("strong")).to_have_text(
        ["The odds of a check", *[re.compile("^Odds of (overall|specific) checks")] * 2]
    )
    charts.first.get_by_role("link").click()
    expect(page.locator(".chart:visible > svg")).to_be_in_viewport(ratio=1)
    expect(page.locator(".chart:visible figcaption")).to_be_focused()

    # One that is on this page is opened where it is, also for a second time.
    questions = shipped.questions.values()
    title = next(
        each.title for each in questions if each.rule and each.rule.id == "solar-system/rules/checks"
    )
    calculator = page.locator(".calculator:visible", has_text=title)
    for _ in range(2):
        expect(search(page, title).first).to_contain_text("· Calculator")
        page.keyboard.press("Enter")
        expect(page.get_by_role("dialog")).to_be_hidden()
        expect(calculator.locator(".inputs")).to_be_in_viewport()
        page.keyboard.press("Enter")
        expect(calculator).not_to_have_attribute("open", "")
        page.evaluate("scrollTo(0, 1e5)")

    expect(search(page, "ratings beat your roll").first).to_contain_text("· Chart")
    page.keyboard.press("Enter")
    expect(page.locator(".chart:visible", has_text="ratings beat your roll")).to_be_in_viewport(ratio=0.9)


def test_a_packs_chart_is_found_only_with_the_pack(trial):
    page = trial()
    expect(search(page, "tabs as").filter(has_text="· Chart")).to_contain_text(["bars house", "lines"])
    page.keyboard.press("Escape")
    page.get_by_role("switch").uncheck()
    expect(search(page, "tabs as").filter(has_text="· Chart")).to_contain_text(["lines"])
    expect(page.locator("dialog li", has_text="Tabs as bars")).to_have_count(0)
    page.keyboard.press("Enter")
    expect(page.locator(".chart:visible", has_text="Tabs as lines")).to_be_in_viewport(ratio=0.9)


def test_the_house_switch_hides_house_entries_and_values(trial):
    page = trial()
    expect(search(page, "War Pick").first).to_contain_text("War Pick house")
    expect(search(page, "spidersilk")).to_contain_text(["Rope house values"])
    page.keyboard.press("Escape")
    page.get_by_role("switch").uncheck()
    expect(search(page, "hemp")).to_contain_text(["10 lb"])
    expect(page.locator("dialog li .tag")).to_have_count(0)
    for words in ("spidersilk", "War Pick"):
        expect(search(page, "hemp")).to_contain_text(["Rope"])
        results = search(page, words)
        expect(results.filter(has_text=re.compile("Rope|War Pick"))).to_have_count(0)


def status(page):
    return page.locator("dialog").get_by_role("status")


def test_a_guess_says_that_it_is_one_and_enter_opens_a_likely_one(games):
    page = games()
    expect(search(page, "winchester").first).not_to_contain_text("a guess")
    expect(search(page, "winchster").first).to_contain_text("Winchester Model 1873 house values a guess")
    expect(status(page)).to_have_text("Did you mean “Winchester Model 1873”?")
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile("/winchester-model-1873/$"))


def test_enter_only_points_at_a_far_fetched_guess(trial):
    page = trial()
    first = search(page, "wam").first
    page.keyboard.press("Enter")
    expect(first.get_by_role("link", name="War Pick")).to_be_focused()
    expect(page).to_have_url(re.compile("/rules/$"))


def test_an_excerpt_marks_the_word_that_was_found_in_a_text(trial):
    first = search(trial(), "landf").first
    expect(first.locator("mark")).to_have_text(["Landfall"])
    expect(first.locator(".excerpt")).to_have_text("… and the sea stayed kind. Landfall.")


@pytest.mark.parametrize("address", ["", "example/gear/?q=o", "_compare/", "_loadout/"])
def test_back_restores_the_results_until_the_box_is_closed(trial, address):
    page = trial(address)
    results = search(page, "cask")
    for _ in range(2):
        page.get_by_role("button", name="More results").click()
    for place in (24, 21):
        results.nth(place).click()
        expect(page.locator("h1")).to_contain_text("Cask")
        page.go_back()
        expect(results).to_have_count(30)
        expect(results.nth(place).get_by_role("link")).to_be_focused()
        expect(results.nth(place)).to_be_in_viewport()
    expect(page.get_by_role("searchbox", name="Search every game")).to_have_value("cask")
    expect(page.get_by_role("button", name="Close")).to_be_in_viewport()
    page.get_by_role("button", name="Close").click()
    page.wait_for_function("!history.state?.search")
    page.reload()
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_choosing_the_page_being_read_closes_the_box(trial):
    page = trial("example/gear/rope/")
    search(page, "rope").first.click()
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_nothing_is_loaded_before_the_box_opens(trial, trial_server):
    page = trial("example/gear/rope/")
    page.get_by_role("switch").uncheck()
    page.wait_for_load_state("networkidle")
    loaded = "performance.getEntriesByType('resource').map(({name}) => name)"
    parts = {trial_server.url + part for part in PARTS}
    assert not parts & set(page.evaluate(loaded))
    expect(search(page, "rope").first).to_be_visible()
    assert parts <= set(page.evaluate(loaded))


def held_back(page):
    """Keeps the search from loading, until the function that this gives is called."""
    held = []
    page.route("**/_search/index.json", lambda route: held.append(route))
    with page.expect_request("**/_search/index.json"):
        search(page, "torch")
    page.keyboard.press("Enter")
    expect(status(page)).to_have_text("Loading…")
    return lambda: held[0].continue_()


def test_an_enter_typed_while_it_loads_is_kept(trial):
    page = trial()
    held_back(page)()
    expect(page).to_have_url(re.compile("/example/gear/torch/$"))


@pytest.mark.parametrize("keys", [["Backspace"], ["Escape", "/"]])
def test_that_enter_is_dropped_by_typing_on_or_closing_the_box(trial, keys):
    page = trial()
    release = held_back(page)
    for key in keys:
        page.keyboard.press(key)
    release()
    expect(page.locator("dialog li").first).to_contain_text("Torch")
    assert not page.evaluate("history.state?.search")


@pytest.fixture
def page(browser, trial_server):
    """One that may log failed requests."""
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(trial_server.url)
        yield page


def test_with_no_connection_it_says_so_and_closes_and_then_recovers_by_itself(page):
    page.context.set_offline(True)
    for close in (page.get_by_role("button", name="Close").click, lambda: page.keyboard.press("Escape")):
        search(page, "torch")
        expect(status(page)).to_contain_text("Check your connection")
        close()
        expect(page.get_by_role("dialog")).to_be_hidden()
    results = search(page, "torch")
    expect(status(page)).to_contain_text("Check your connection")
    page.context.set_offline(False)
    expect(results.first).to_contain_text("Torch")
    page.context.set_offline(True)
    expect(search(page, "logbook").first).to_contain_text("Logbook")


@pytest.mark.parametrize("part", PARTS)
def test_enter_tries_again_whichever_part_was_lost(page, part):
    page.route(f"**/{part}*", lambda route: route.abort())
    search(page, "torch")
    expect(status(page)).to_contain_text("Check your connection")
    page.unroute_all()
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile("/example/gear/torch/$"))
