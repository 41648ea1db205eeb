"""A scene at the table, on a phone with no network: by a finger that taps twice, and then by keyboard."""

import pytest
from playwright.sync_api import expect

import sites
from pages import findings
from taps import PHONE, Reader

STOCK = ".listing tbody th div a"


@pytest.fixture
def reader(visit, serve, tmp_path_factory):
    server = serve(sites.shared(tmp_path_factory, "trial"))
    page = visit(server, **PHONE)
    page.get_by_role("button", name="Save for offline use").tap()
    expect(page.locator("[data-offline-status]")).to_contain_text("Saved for", timeout=120_000)
    server.stop()
    page.context.set_offline(True)
    return Reader(page, is_finger=True)


def tap_twice(reader, control):
    expect(control).to_be_visible()
    page, place = reader.page, reader.reach(control)
    is_link, left = control.get_attribute("href"), page.url
    reader.tap(*place)
    if is_link:
        # Chromium may never answer a tap that is sent between two pages.
        expect(page).not_to_have_url(left)
        page.wait_for_load_state()
    reader.tap(*place)


def tab_and_enter(reader, control):
    expect(control).to_be_visible()
    target = control.element_handle()
    for _ in range(80):
        if target.evaluate("(each) => each === document.activeElement"):
            reader.page.keyboard.press("Enter")
            return
        reader.page.keyboard.press("Tab")
    pytest.fail(f"Tab does not reach {control}")


def fits_the_screen(page):
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]


def passes_axe(page):
    assert findings(page) == []


def play(reader, use, presses, check):
    """`use` works a control, and counts as that many `presses` of one that takes every tap."""
    page, toast = reader.page, reader.page.locator(".toast")

    def press(name):
        use(reader, page.get_by_role("button", name=name, exact=True).first)

    page.goto("tavern/rules/luck/")
    press("Roll d100")
    expect(page.locator("tr[aria-current]")).to_have_count(1)
    press("2d6+1")
    expect(toast).to_contain_text("2d6+1: ")
    expect(toast.get_by_text("Roll 2.")).to_have_count(presses - 1)
    check(page)

    press("Search")
    page.keyboard.type("carbnie")
    use(reader, page.get_by_role("dialog").get_by_role("link", name="Carbine").first)
    expect(page.locator("h1")).to_have_text("Carbine")
    page.wait_for_load_state()
    press("Add to loadout")
    expect(toast).to_contain_text("1 in your loadout.")

    page.goto("fleet/stores/?max.cost=9")
    press("Pick at random")
    expect(page.get_by_label("How many")).to_be_focused()
    page.keyboard.type("2")
    press("Pick")
    expect(page.locator(STOCK)).to_have_count(2)
    stock = page.locator(STOCK).all_inner_texts()
    press("Add all to loadout")
    check(page)

    use(reader, toast.get_by_role("link", name="See it"))
    expect(page.locator(".load li a")).to_have_text(["Carbine", *stock])
    for count in page.locator(".load li > input").all():
        expect(count).to_have_value("1")
    rounds = page.locator(".counter output").first
    press("Spend: Rounds, Carbine")
    expect(rounds).to_have_text(f"{3 - presses} of 3")
    page.reload()
    expect(rounds).to_have_text(f"{3 - presses} of 3")
    check(page)
    press("Refill: Rounds, Carbine")
    expect(rounds).to_have_text("3 of 3")
    press("Empty it")
    expect(page.locator(".load li")).to_have_count(0)


def test_a_scene_is_played_offline_by_touch_and_by_keyboard(reader):
    play(reader, tap_twice, presses=2, check=fits_the_screen)
    # axe waits on timers, which stand still for double taps.
    reader.page.clock.resume()
    play(reader, tab_and_enter, presses=1, check=passes_axe)
