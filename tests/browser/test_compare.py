import pytest
from playwright.sync_api import expect

from pages import findings

GEAR = "example/gear"
FOUR = f"{GEAR}/rope&{GEAR}/torch&{GEAR}/spear&{GEAR}/glow-rod"
SMALL = {"width": 320, "height": 568}
BROKEN_WORDS = r"""() => {
    const texts = document.createTreeWalker(document.querySelector(".comparison"), NodeFilter.SHOW_TEXT);
    const broken = [];
    for (let text; (text = texts.nextNode()); ) {
        for (const { 0: word, index } of text.data.matchAll(/[\p{L}\d]+/gu)) {
            const range = new Range();
            range.setStart(text, index);
            range.setEnd(text, index + word.length);
            const edge = text.parentElement.closest("th, td").getBoundingClientRect().right;
            const [first, ...more] = range.getClientRects();
            if (more.length || first?.right > edge) broken.push(word);
        }
    }
    return broken;
}"""


def test_rows_picked_in_a_table_are_compared_with_the_differences_marked(trial):
    page = trial(f"{GEAR}/")
    for name in ("Spear", "Iron Spear"):
        page.get_by_label(f"Pick {name}", exact=True).check()
    page.locator(".picked").get_by_role("link", name="Compare").click()
    expect(page.locator(".comparison thead a")).to_have_text(["Spear", "Iron Spear"])
    expect(page.locator(".different th span:first-child")).to_have_text(
        ["Price", "Weight", "Damage", "Traits"]
    )
    expect(page.get_by_role("row", name="Size").get_by_role("cell")).to_have_text(["Large", "Large"])
    page.get_by_label("Remove Spear").click()
    expect(page.locator(".different")).to_have_count(0)


def test_at_most_four_are_compared(trial):
    page = trial(f"_compare/#{GEAR}/rope&{GEAR}/torch&{GEAR}/spear")
    for name in ("Glow Rod", "Iron Spear"):
        page.locator("[name=entry]").select_option(label=name)
        page.get_by_role("button", name="Add").click()
    expect(page.locator(".toast p")).to_have_text("Four is the most. Remove one first.")
    expect(page.locator(".comparison thead a")).to_have_text(["Rope", "Torch", "Spear", "Glow Rod"])


def test_entries_are_compared_from_their_own_pages(trial):
    page = trial()
    for name in ("rope", "torch"):
        page.goto(f"{GEAR}/{name}/")
        page.get_by_role("button", name="Compare").click()
        expect(page.locator("h1")).to_have_text("Compare")
    expect(page.locator(".comparison thead a")).to_have_text(["Rope", "Torch"])


def test_four_guns_are_compared_on_a_phone_without_scrolling_sideways(games):
    guns = "&".join(
        f"twtw/firearms/{name}" for name in ("44-army", "henry-rifle", "walker-colt", "1851-colt")
    )
    page = games(f"_compare/#{guns}", viewport={"width": 360, "height": 640})
    expect(page.locator(".comparison thead a").nth(3)).to_be_in_viewport(ratio=1)


def test_a_comparison_tells_an_unknown_from_a_stat_that_does_not_apply(trial):
    page = trial("_compare/#fleet/ships/épée&fleet/ships/wreck")
    expect(page.get_by_role("row", name="Crew").get_by_role("cell")).to_have_text(["12", "?"])
    expect(page.get_by_role("row", name="Armed").get_by_role("cell")).to_have_text(["Yes", "—"])


def compared(page, *names):
    expect(page.locator(".comparison thead a")).to_have_text(list(names))


def add_from_its_page(page, entry):
    page.goto(f"{entry}/")
    page.get_by_role("button", name="Compare").click()


def undo(page):
    button = page.get_by_role("button", name="Undo")
    expect(button).to_be_in_viewport(ratio=1)
    button.click()


def test_an_entry_joins_the_comparison_of_its_own_game_and_the_other_is_kept(trial):
    page = trial(f"{GEAR}/", viewport=SMALL, has_touch=True)
    for name in ("Rope", "Torch"):
        page.get_by_label(f"Pick {name}").check()
    page.locator(".picked").get_by_role("link", name="Compare").tap()
    compared(page, "Rope", "Torch")
    expect(page.locator("[data-games]")).to_be_hidden()
    add_from_its_page(page, "fleet/ships/wreck")
    compared(page, "Wreck")
    expect(page.locator("[data-game-name]")).to_have_text("Fleet")
    expect(page.locator(".comparison")).to_have_attribute("data-of", "fleet")
    assert page.url.endswith("/_compare/#fleet/ships/wreck")
    for entry in (f"{GEAR}/rope", "example/traits/heavy", "example-house/gear/war-pick"):
        add_from_its_page(page, entry)
        expect(page.locator("[data-game-name]")).to_contain_text("Example")
    compared(page, "Rope", "Torch", "Heavy", "War Pick")
    page.locator("[name=kind]").select_option("fleet/stores")
    page.locator("[name=entry]").select_option(label="Cask 7")
    page.get_by_role("button", name="Add").tap()
    compared(page, "Wreck", "Cask 7")
    assert findings(page) == []
    page.get_by_role("button", name="Clear").tap()
    page.get_by_role("button", name="(4)").tap()
    compared(page, "Rope", "Torch", "Heavy", "War Pick")
    expect(page.locator("[name=kind]")).to_have_value(GEAR)
    undo(page)
    compared(page, "Wreck", "Cask 7")


@pytest.mark.parametrize("source", ["link", "storage", "link, where nothing is kept"])
def test_a_comparison_that_mixes_games_opens_whole_one_game_at_a_time(trial, source):
    mixed = f"{GEAR}/rope&fleet/ships/sabre&fleet/ships/wreck&{GEAR}/torch"
    page = trial()
    if source == "storage":
        page.evaluate("(ids) => localStorage.setItem('gearbook /rules/ compare', ids)", mixed)
    elif source != "link":
        page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full') }")
    page.goto("_compare/" if source == "storage" else f"_compare/#{mixed}")
    compared(page, "Rope", "Torch")
    page.reload()
    fleet = page.get_by_role("button", name="Fleet (2)")
    fleet.press("Enter")
    compared(page, "Épée", "Wreck")
    expect(fleet).to_be_focused()
    page.goto(f"_compare/#{GEAR}/rope&{GEAR}/torch&{GEAR}/spear")
    compared(page, "Rope", "Torch", "Spear")
    expect(fleet).to_have_attribute("aria-pressed", "false")
    expect(page.locator(".toast p")).to_be_empty()


def test_a_fifth_waits_in_view_until_there_is_room(trial):
    page = trial(f"_compare/#{FOUR}", viewport=SMALL)
    add_from_its_page(page, f"{GEAR}/iron-spear")
    compared(page, "Rope", "Torch", "Spear", "Glow Rod")
    expect(page.locator(".waiting")).to_be_in_viewport(ratio=1)
    expect(page.locator(".waiting a")).to_have_text(["Iron Spear"])
    page.get_by_role("button", name="Remove all four").click()
    compared(page, "Iron Spear")
    undo(page)
    page.get_by_label("Remove Torch").click()
    compared(page, "Rope", "Spear", "Glow Rod", "Iron Spear")
    expect(page.locator(".waiting")).to_be_hidden()


def test_each_removal_is_undone_in_turn_and_what_was_added_since_stays(trial):
    page = trial(f"_compare/#{GEAR}/rope&{GEAR}/torch", viewport=SMALL)
    page.get_by_label("Remove Rope").click()
    page.get_by_role("button", name="Clear").click()
    page.locator("[name=entry]").select_option(label="Spear")
    page.get_by_role("button", name="Add").click()
    compared(page, "Spear")
    undo(page)
    compared(page, "Torch", "Spear")
    undo(page)
    compared(page, "Rope", "Torch", "Spear")
    page.get_by_role("link", name="Skip to the content").press("Enter")
    page.reload()
    compared(page, "Rope", "Torch", "Spear")


@pytest.mark.parametrize("between", ["./", "_compare/"])
def test_a_link_says_that_it_replaces_a_comparison(trial, between):
    page = trial(f"_compare/#{GEAR}/rope&{GEAR}/torch")
    page.goto(between)
    page.goto(f"_compare/#{GEAR}/spear&{GEAR}/rope")
    compared(page, "Spear", "Rope")
    expect(page.locator(".toast")).to_contain_text("This leaves out 1 entry of your last comparison.")
    undo(page)
    compared(page, "Rope", "Torch")


def test_an_entry_under_two_ids_has_one_column(trial):
    page = trial("_compare/#fleet/ships/sabre&fleet/ships/épée&fleet/ships/wreck")
    compared(page, "Épée", "Wreck")
    page.get_by_label("Remove Épée").click()
    compared(page, "Wreck")


def test_a_hidden_entry_is_not_named_but_is_kept(trial):
    page = trial(f"_compare/#{FOUR}&example-house/gear/war-pick")
    page.get_by_label("Remove War Pick").click()
    page.get_by_role("switch").uncheck()
    expect(page.locator("body")).not_to_contain_text("War Pick")
    page.goto(f"_compare/#example-house/gear/war-pick&{FOUR}")
    page.get_by_label("Remove Rope").click()
    expect(page.locator("[data-status]")).to_have_text("1 house entry is hidden.")
    page.get_by_role("switch").check()
    compared(page, "War Pick", "Torch", "Spear", "Glow Rod")


def test_no_shipped_entry_has_a_word_broken_on_a_small_phone(games, shipped):
    things = [entry for entry in shipped.entries.values() if entry.kind in entry.game.equipment]
    things.sort(key=lambda entry: (entry.kind, entry.id))
    fours = []
    for game in dict.fromkeys(entry.game.base for entry in things):
        own = [entry for entry in things if entry.game.base is game]
        fours += [own[start : start + 4] for start in range(0, len(own), 4)]
    page = games("_compare/", viewport=SMALL)
    for four in fours:
        page.goto(f"_compare/#{'&'.join(entry.id for entry in four)}")
        compared(page, *(entry.name for entry in four))
        assert page.evaluate(BROKEN_WORDS) == []
        assert page.evaluate("document.documentElement.scrollWidth") == SMALL["width"]


def test_a_tap_on_a_derived_stats_label_tells_what_it_assumes(games, shipped):
    gun = shipped.entries["twtw/firearms/henry-rifle"]
    [stat] = (stat for stat in shipped.stats(gun.game, gun.kind) if stat.shape.get("title") == "Full reload")
    page = games(f"_compare/#{gun.id}", viewport=SMALL, has_touch=True)
    page.get_by_text("Full reload", exact=True).tap()
    expect(page.get_by_role("tooltip")).to_have_text(stat.shape.get("description"))


def test_a_removal_is_undone_after_other_pages_and_a_reload(trial):
    page = trial(f"_compare/#{GEAR}/rope&{GEAR}/torch")
    page.get_by_label("Remove Rope").click()
    add_from_its_page(page, f"{GEAR}/spear")
    compared(page, "Torch", "Spear")
    page.reload()
    page.get_by_role("button", name="Undo").click()
    compared(page, "Rope", "Torch", "Spear")
