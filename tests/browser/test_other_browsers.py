"""A player's main jobs, in WebKit, which iPhones use, and in Firefox. Any error in a page fails its test."""

import base64
import io
import json
import os
from functools import partial
from pathlib import Path

import pytest
from PIL import Image

import other_browsers
import packed
import pictured
import sites

WATCHER = b"""{
  const note = (fault) => (sessionStorage.faults = `${sessionStorage.faults ?? ""}${location}: ${fault}\\n`);
  addEventListener("error", ({ message, target }) => note(message ?? target.src ?? target.href), true);
  addEventListener("unhandledrejection", ({ reason }) => note(reason));
  console.error = note;
}"""
FIREARMS = "twtw/firearms"


class Watching(sites.Handler):
    """Neither driver reports a page's errors, so the first script of every page is made to keep them."""

    def do_GET(self):  # noqa: N802
        if not self.path.endswith("/_assets/pages/frame/before-paint.js"):
            return super().do_GET()
        self.send_response(200)
        self.send_header("Content-Type", "text/javascript")
        self.end_headers()
        self.wfile.write(WATCHER + Path(self.translate_path(self.path)).read_bytes())


@pytest.fixture(scope="module", params=other_browsers.PACKAGES)
def tab(request, tmp_path_factory):
    if missing := other_browsers.missing(request.param):
        stop = pytest.fail if os.environ.get("REQUIRE_BROWSERS") else pytest.skip
        stop(f"needs Debian's {' and '.join(missing)}; `make other-browsers` installs them")
    with getattr(other_browsers, request.param)(tmp_path_factory.mktemp(request.param)) as started:
        started.find = partial(after_a_pause, started, started.find)
        yield started


def after_a_pause(tab, find, *what):
    """These drivers click in the middle of the window each time, where two quick clicks are a double one."""
    tab.until(lambda: tab.run("return !document.querySelector('.shield')"))
    return find(*what)


def faults(tab):
    return tab.run("const { faults } = sessionStorage; sessionStorage.clear(); return faults ?? ''")


@pytest.fixture
def start(tab, serve):
    """Opens a site as a new reader would. The server's `url` is where later addresses start."""

    def open_site(site, address):
        server = serve(site)
        server.RequestHandlerClass = partial(Watching, directory=site.parent)
        tab.open(server.url + address)
        return server

    yield open_site
    seen = faults(tab)
    wide = tab.run("return document.documentElement.scrollWidth > innerWidth")
    tab.run("localStorage.clear()")
    tab.open("about:blank")
    assert not seen
    assert not wide, "the page scrolls sideways"


@pytest.fixture
def games(start, shipped_site):
    return partial(start, shipped_site)


@pytest.fixture(scope="module")
def example_site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("example")
    sites.build(sites.starter(folder / "project"), folder / "rules")
    return folder / "rules"


def figure(tab, scope, label, value):
    tab.until(
        lambda: tab.texts(f"{scope} .figures div"),
        lambda seen: f"{label} {value}".upper() in map(str.upper, seen),
    )


def leave_and_come_back(tab, link, field, value):
    """A field still has its value."""
    left = tab.run("return location.pathname")
    tab.click(link)
    tab.until(lambda: tab.run("return location.pathname") != left and tab.texts("main"))
    tab.run("history.back()")
    tab.until(lambda: tab.run("return location.pathname") == left)
    tab.until(lambda: tab.find(field).get_property("value"), lambda seen: seen == value)


def test_a_scripts_error_is_seen(tab, games):
    games("")
    for code in ("null.oops", "import('./nowhere.js')"):
        add = "document.head.append(Object.assign(document.createElement('script'), { text: arguments[0] }))"
        tab.run(add, code)
        assert "TypeError" in tab.until(lambda: faults(tab))


def test_an_entry_is_read_and_a_tap_shows_a_rule(tab, games):
    games(f"{FIREARMS}/henry-rifle/")
    figure(tab, ".stat-block", "Damage", "12")
    tab.touch("a[aria-describedby^='_tip/']", "Lever")
    tab.mentions("[role=tooltip] a", "Lever")
    tab.shows("h1", "Henry Rifle")
    tab.touch("a[aria-describedby^='_tip/']", "Lever")
    tab.mentions("h1", "Lever")


def test_a_search_with_a_typo_finds_the_entry_and_back_finds_the_results(tab, games):
    games("")
    tab.click("[data-search]")
    tab.type("dialog input", "henry rifel")
    tab.shows("dialog li:first-child strong", "Henry Rifle")
    leave_and_come_back(tab, "dialog li a", "dialog input", "henry rifel")
    tab.shows("dialog li:first-child strong", "Henry Rifle")


def test_a_table_is_filtered_and_sorted(tab, games):
    games(f"{FIREARMS}/")
    tab.click("[aria-controls=_filters]")
    tab.type("[name='min.ammo']", "15")
    tab.click("[data-done]")
    tab.click("th[data-key=ammo] button")
    rows = ".listing tbody th a"
    tab.shows(rows, "Winchester Model 1873", "Henry Rifle")
    tab.click("th[data-key=ammo] button")
    tab.shows(rows, "Henry Rifle", "Winchester Model 1873")
    tab.mentions(".showing", "Sorted by Ammo, highest first.")
    tab.type("[name=q]", "1873")
    tab.shows(rows, "Winchester Model 1873")
    leave_and_come_back(tab, rows, "[name=q]", "1873")
    tab.shows(rows, "Winchester Model 1873")


def test_entries_are_picked_and_compared(tab, games):
    games(f"{FIREARMS}/")
    for name in ("44-army", "henry-rifle"):
        tab.click(f"tr:has(th a[href$='/{name}/']) input")
    tab.click("[data-compare]")
    tab.shows(".comparison thead a", ".44 Army", "Henry Rifle")
    tab.mentions(".comparison tr", "Damage ≠ 10 12")
    tab.run("history.back()")
    tab.shows(".listing tr:has(:checked) th a", ".44 Army", "Henry Rifle")


def test_a_loadout_is_added_to_and_keeps_its_totals_and_what_is_spent(tab, games):
    games(f"{FIREARMS}/henry-rifle/")
    tab.click("[data-add=loadout]")
    tab.click("a", "See it")
    tab.type(".load li input", "2")
    figure(tab, ".load", "Price", "$60.00")
    tab.driver.refresh()
    figure(tab, ".load", "Price", "$60.00")
    figure(tab, ".load", "Weight", "18 lb 8 oz")
    for left in (15, 14):
        tab.touch(".counter button", "Spend")
        tab.shows(".counter output", f"{left} of 16", "16 of 16")
    tab.driver.refresh()
    tab.shows(".counter output", "14 of 16", "16 of 16")
    tab.click(".counter button", "Refill")
    tab.shows(".counter output", "16 of 16", "16 of 16")


def test_dice_roll_at_a_tap_and_from_the_keyboard(tab, games):
    games("metaforce/items/healing-potion/")
    tab.touch("dice-roll", "d6+6")
    [face] = tab.until(lambda: tab.texts(".toast .die"))
    tab.shows(".toast [data-total]", str(int(face) + 6))
    tab.find("dice-roll").send_keys(" ")
    tab.mentions(".toast", "Roll 2.")


def test_a_shop_is_stocked_and_bought_from(tab, games):
    games("twtw/gear/?max.price=1")
    tab.click("[aria-controls=_shop]")
    tab.type("[name=number]", "3")
    tab.click("[name=pick]")
    stock = tab.until(lambda: tab.texts(".listing tbody th a"), lambda seen: len(seen) == 3)
    tab.driver.refresh()
    tab.click("[data-buy-all]")
    tab.click("a", "See it")
    tab.shows(".load li a", *stock)


def test_a_kit_with_too_much_in_it_says_so(tab, start, example_site):
    start(example_site, "example/kits/scout/")
    tab.click("a", "Open as a loadout")
    tab.type("[aria-label='How many: Torch']", "20")
    tab.mentions(".fault", "This kit fills 22 slots, but there are only 11.")
    tab.type("[aria-label='How many: Torch']", "2")
    figure(tab, ".load", "Slots free", "7")
    tab.shows(".fault")


def test_a_calculator_gives_pythons_answer(tab, games, shipped):
    games("metaforce/rules/range/")
    tab.click("[data-question='metaforce/range'] summary")
    tab.type("[name=increment]", "60")
    tab.type("[name=distance]", "150")
    tab.choose("[name=roll]", "Normal")
    answer = shipped.ask("metaforce/range", increment=60, distance=150, roll="normal")
    tab.shows(".calculator .steps li", *answer["steps"])
    leave_and_come_back(tab, ".brand", "[name=distance]", "150")
    figure(tab, ".calculator", "Band", "Far")


def test_the_house_switch_hides_our_numbers_on_every_page(tab, games):
    server = games(f"{FIREARMS}/henry-rifle/")
    tab.mentions(".stat-block .house", "$30")
    tab.click("[data-house]")
    tab.shows(".stat-block .house")
    figure(tab, ".stat-block", "Ammo", "16")
    tab.open(f"{server.url}{FIREARMS}/")
    tab.mentions(".listing", "Henry Rifle")
    tab.shows(".listing .house")


def test_a_pack_is_chosen_and_a_link_brings_another(tab, start, tmp_path):
    sites.build(packed.project(tmp_path), tmp_path / "rules")
    server = start(tmp_path / "rules", "example/gear/axe/")
    tab.click("[data-choose]")
    tab.click(".chooser [value=grim]")
    tab.click(".chooser button", "Done")
    figure(tab, ".stat-block", "Weight", "7 lb")
    tab.open(f"{server.url}example/gear/")
    tab.mentions(".listing", "Shiv")
    tab.open(f"{server.url}example/gear/axe/?house=heroic")
    figure(tab, ".stat-block", "Weight", "1 lb")
    tab.click("[data-mine]")
    figure(tab, ".stat-block", "Weight", "7 lb")


def test_cards_are_made_and_hold_their_text(tab, games):
    games(f"_cards/#{FIREARMS}/henry-rifle&{FIREARMS}/44-army")
    tab.shows(".card h2", "Henry Rifle", ".44 Army")
    figure(tab, ".card", "Damage", "12")
    spilt = (
        "return [...document.querySelectorAll('.face')].filter((f) => f.scrollHeight > f.clientHeight + 1)"
    )
    assert tab.run(spilt) == []


def test_a_saved_site_opens_without_its_server(tab, start, example_site):
    server = start(example_site, "")
    tab.click("[data-offline]")
    tab.mentions("[data-offline-status]", "Saved for offline use on")
    server.stop()
    tab.open(f"{server.url}example/gear/roap/")
    tab.shows("h1", "This page is not in your offline copy")
    tab.open(f"{server.url}_compare#example/gear/rope&example/gear/torch")
    tab.shows(".comparison thead a", "Rope", "Torch")
    tab.click("[data-offline]", "Remove")
    tab.shows("[data-offline-status]", "The offline copy is removed.")


def test_a_photo_is_turned_and_loses_its_metadata(tab, start, example_site):
    start(example_site, "_form/#change=example/gear/rope&whose=example")
    tab.find("[data-choose-file]")
    choose = """
    const files = new DataTransfer();
    files.items.add(new File([Uint8Array.from(atob(arguments[0]), (each) => each.charCodeAt(0))], "a.jpg"));
    const input = Object.assign(document.querySelector("[data-from-file]"), { files: files.files });
    input.dispatchEvent(new Event("change"));
    """
    tab.run(choose, base64.b64encode(pictured.photo()).decode())
    tab.mentions("[data-said]", "is the picture")
    draft = tab.run("return localStorage[Object.keys(localStorage).find((key) => key.includes(' draft '))]")
    content = base64.b64decode(json.loads(draft)["picture"]["data"].partition(",")[2])
    image = Image.open(io.BytesIO(content))
    assert (image.size, image.getpixel((400, 100))[0] > 240, b"Secret" in content) == (
        (800, 1200),
        True,
        False,
    )
