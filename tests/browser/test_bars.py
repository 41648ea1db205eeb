"""What every type of page must meet."""

import gzip

import pytest
from playwright.sync_api import expect

import sites
from pages import findings

PHONE = {"width": 360, "height": 640}
PICKS = "#twtw/firearms/henry-rifle=2&twtw-house/firearms/coach-gun&metaforce-house/weapons/longbow"
PAGES = {
    "home": "./",
    "game": "twtw/",
    "pack": "metaforce-house/",
    "kind": "twtw/firearms/?sort=damage",
    "entry": "twtw/firearms/henry-rifle/",
    "house entry": "metaforce-house/weapons/longbow/",
    "attribute": "twtw/attributes/cartridge/",
    "rules": "solar-system/rules/",
    "rule": "metaforce/rules/armor/",
    "table": "metaforce/tables/armor-templates/",
    "ruling": "rulings",
    "example": "examples",
    "calculators": "grunt/_calculators/",
    "sheet": "solar-system/_sheet/",
    "book": "twtw/_book/",
    "wanted": "_wanted/",
    "forms": "_form/",
    "form": "_form/#change=metaforce-house/weapons/longbow",
    "compare": "_compare/#metaforce-house/weapons/longbow&metaforce/weapons/sword&twtw/firearms/henry-rifle",
    "loadout": f"_loadout/{PICKS}",
    "cards": f"_cards/{PICKS}",
    "manual": "_manual/site/",
    "checks": "_manual/checks/",
    "check": "_manual/checks/dead-link/",
    "fields": "_manual/fields/",
    "kind's fields": "_manual/fields/metaforce/weapons/",
    "missing": "404.html",
}


@pytest.mark.parametrize("name", PAGES)
def test_a_page_fits_a_phone_and_passes_axe_with_everything_opened(games, shipped, name):
    of_kind = (f"{id}/" for id, entry in shipped.entries.items() if entry.kind == PAGES[name])
    page = games(next(of_kind, PAGES[name]), viewport=PHONE)
    page.evaluate("document.querySelectorAll('details').forEach((each) => { each.open = true })")
    if name == "kind":
        page.get_by_label("Pick Henry Rifle").check()
        page.get_by_role("button", name="Filters").click()
    if "#" in PAGES[name]:
        expect(page.locator("main")).to_contain_text("Longbow")
    expect(page.locator(".calculator:not(:has(form))")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    assert findings(page) == []


def test_search_a_tooltip_and_a_pale_accent_pass_axe(trial):
    page = trial("hostile/things/trap/")
    page.locator(".lines a").focus()
    expect(page.get_by_role("tooltip")).to_be_visible()
    assert findings(page) == []
    page.keyboard.press("/")
    page.keyboard.insert_text("pick")
    expect(page.locator("dialog li").first).to_be_visible()
    assert findings(page) == []


def test_the_first_stats_are_on_a_phones_first_screen(games):
    page = games("twtw/firearms/henry-rifle/", viewport=PHONE)
    expect(page.locator(".stat-block .figures:visible")).to_be_in_viewport(ratio=1)


def test_the_colours_follow_the_system_until_the_reader_chooses(trial):
    page = trial(color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", "rgb(24, 22, 20)")
    page.get_by_label("Colours").select_option("light")
    page.goto("example/")
    expect(page.locator("body")).to_have_css("background-color", "rgb(250, 246, 238)")


def test_pages_are_readable_without_javascript(trial):
    page = trial("fleet/stores/", java_script_enabled=False)
    expect(page.locator(".listing tbody tr:visible")).to_have_count(250)
    expect(page.locator("button:visible, input:visible")).to_have_count(0)
    page.goto("example/gear/spear/")
    expect(page.locator(".traits")).to_contain_text("You can throw it")
    page.goto("example/gear/rope/")
    expect(page.locator(".figures:visible dd")).to_have_text(["1 gp", "4 lb"])


def test_a_table_is_sorted_and_left_by_keyboard_alone(trial):
    page = trial("example/gear/")
    for key in ("Tab", "Enter", "Tab"):
        page.keyboard.press(key)
    expect(page.get_by_label("Filter by text")).to_be_focused()
    for key in ("Tab",) * 7 + ("Enter",):
        page.keyboard.press(key)
    expect(page.locator("[aria-sort]")).to_have_text("Price")
    for key in ("Tab",) * 6 + ("Enter",):
        page.keyboard.press(key)
    expect(page.locator("h1")).to_have_text("Torch")


def test_the_largest_entry_page_and_all_it_loads_are_under_60_kb(
    games, shipped, shipped_server, tmp_path_factory
):
    site = sites.shared(tmp_path_factory, "shipped")

    def size(file):
        return len(gzip.compress((site / file).read_bytes(), 6))

    largest = max(shipped.entries, key=lambda id: size(f"{id}/index.html"))
    page = games(f"{largest}/")
    page.wait_for_load_state("networkidle")
    loaded = page.evaluate("performance.getEntriesByType('resource').map((each) => each.name)")
    files = [f"{largest}/index.html", *(url.removeprefix(shipped_server.url) for url in loaded)]
    assert "_assets/alegreya-sc-bold.woff2" in files
    assert sum(map(size, files)) <= 60_000
