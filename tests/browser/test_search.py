import re

from playwright.sync_api import expect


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


def test_every_entrys_name_finds_an_entry_of_that_name_first(games, shipped):
    page = games()
    results = search(page, "sword")
    expect(results.first).to_be_visible()
    names = sorted({entry.name for entry in shipped.entries.values() if not entry.is_formula})
    firsts = page.evaluate(
        """async (names) => {
            const [input, list] = ["input", "ol"].map((part) => document.querySelector(`dialog ${part}`));
            const firsts = [];
            for (const name of names) {
                const drawn = new Promise((done) => {
                    new MutationObserver(done).observe(list, {childList: true});
                });
                input.value = name;
                input.dispatchEvent(new Event("input"));
                await drawn;
                firsts.push(list.querySelector("strong")?.textContent);
            }
            return firsts;
        }""",
        names,
    )
    assert [first.casefold() for first in firsts] == [name.casefold() for name in names]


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


def test_accents_do_not_matter(trial):
    expect(search(trial(), "epee").first).to_contain_text("Épée")


def test_the_sites_own_pages_are_found_and_the_game_being_read_comes_first(games):
    page = games("twtw/")
    expect(search(page, "loadout").first).to_contain_text("Loadout Page")
    for name in ("Reference sheet", "Calculators"):
        expect(search(page, name).first).to_contain_text(f"{name} The West That Wasn't")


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
