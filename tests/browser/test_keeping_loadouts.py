"""Nothing that a reader does, or is sent, loses a loadout."""

import re

import pytest
from playwright.sync_api import expect

GEAR = "example/gear"
FRIENDS = f"_loadout/#{GEAR}/spear=2&{GEAR}/rope"


def listed(page, *names):
    expect(page.locator(".load li :is(a, strong)")).to_have_text(list(names))


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def add(page, name):
    page.goto(f"{GEAR}/{name}/")
    press(page, "Add to loadout")


def assert_own(page, *names):
    page.goto("./")
    page.get_by_role("link", name="Loadout").first.click()
    listed(page, *names)


@pytest.fixture
def page(trial):
    """With a loadout as the first release stored it."""
    page = trial(permissions=["clipboard-read", "clipboard-write"])
    page.evaluate(f"localStorage.setItem('gearbook /rules/ loadout', '{GEAR}/torch=3')")
    return page


def test_a_link_is_a_loadout_of_its_own_and_both_are_kept(page):
    page.goto(FRIENDS)
    listed(page, "Spear", "Rope")
    page.get_by_label("How many: Spear").fill("5")
    page.reload()
    expect(page.get_by_label("How many: Spear")).to_have_value("5")
    press(page, "Add to this one instead")
    add(page, "glow-rod")
    expect(page.locator(".toast p")).to_contain_text("1 in “From a link”.")
    assert_own(page, "Spear", "Rope", "Glow Rod")
    page.get_by_label("Your loadouts").select_option(label="My loadout")
    expect(page.get_by_label("How many: Torch")).to_have_value("3")


def test_a_link_opened_twice_is_kept_once(page):
    for _ in range(2):
        page.goto("./")
        page.goto(FRIENDS)
        expect(page.get_by_label("Your loadouts").locator("option")).to_have_text(
            ["From a link", "My loadout"]
        )


@pytest.mark.parametrize("name", ["Empty it", "Delete it", "Remove Spear"])
def test_a_double_tap_on_a_link_leaves_the_readers_own(page, name):
    page.goto(f"_loadout/#{GEAR}/spear")
    page.get_by_role("button", name=name).dblclick()
    expect(page.get_by_role("link", name="Spear")).to_have_count(0)
    assert_own(page, "Torch")


def test_the_skip_link_and_a_reload_change_nothing(page):
    page.goto(FRIENDS)
    for key in ("Tab", "Enter"):
        page.keyboard.press(key)
    page.reload()
    listed(page, "Spear", "Rope")
    page.goto("./")
    page.goto("_loadout/#_main")
    page.locator("[name=entry]").select_option(label="Rope")
    press(page, "Add")
    assert_own(page, "Torch", "Rope")


def test_back_shows_the_loadout_as_it_is_now_and_saves_edits(page):
    add(page, "rope")
    page.get_by_role("link", name="See it").click()
    listed(page, "Torch", "Rope")
    add(page, "spear")
    page.go_back()
    listed(page, "Torch", "Rope", "Spear")
    expect(page.locator("[data-other]")).to_be_hidden()
    page.get_by_label("Remove Rope").click()
    assert_own(page, "Torch", "Spear")


def test_every_removal_can_be_undone_even_after_a_reload(page):
    page.goto(f"{FRIENDS}&_name=Ann&_example/might=2")
    page.get_by_label("Remove Spear").click()
    expect(page.locator(".toast")).to_be_in_viewport()
    page.get_by_label("How many: Rope").fill("4")
    press(page, "Undo")
    listed(page, "Spear", "Rope")
    expect(page.locator(".load li > input").first).to_have_value("2")
    press(page, "Empty it")
    press(page, "Delete it")
    listed(page, "Torch")
    page.reload()
    press(page, "Undo a removal")
    press(page, "Undo")
    expect(page.get_by_label("Name")).to_have_value("Ann")
    expect(page.get_by_label("How many: Rope")).to_have_value("4")
    expect(page.get_by_label("Might")).to_have_value("2")


def test_several_are_named_and_a_link_carries_name_and_character(page, trial):
    page.goto("_loadout/")
    press(page, "New loadout")
    page.keyboard.type("Ann & Bo")
    page.locator("[name=entry]").select_option(label="Rope")
    press(page, "Add")
    page.get_by_label("Might").select_option("3")
    expect(page.get_by_label("Your loadouts").locator("option")).to_have_text(["Ann & Bo", "My loadout"])
    press(page, "Copy link")
    expect(page.locator(".toast p")).to_have_text("The link is copied.")
    friend = trial(page.evaluate("navigator.clipboard.readText()"))
    expect(friend.get_by_label("Name")).to_have_value("Ann & Bo")
    expect(friend.get_by_label("Might")).to_have_value("3")
    listed(friend, "Rope")


def how_many_torches(page, number, *loadouts):
    expect(page.get_by_label("How many: Torch")).to_have_value(str(number))
    expect(page.locator("[data-open] option")).to_have_text(list(loadouts))


def test_the_address_opens_a_copy_for_a_friend_and_the_present_state_for_its_owner(page, trial):
    page.goto("_loadout/")
    page.locator("[name=entry]").select_option(label="War Pick (house)")
    press(page, "Add")
    listed(page, "Torch", "War Pick")
    earlier = page.url

    friend = trial(f"{GEAR}/")
    friend.get_by_role("switch").uncheck()
    add(friend, "rope")
    friend.goto(earlier)
    listed(friend, "Torch", "War Pick")
    friend.get_by_label("How many: Torch").fill("8")
    friend.reload()
    how_many_torches(friend, 8, "From a link", "My loadout")
    friends = friend.url
    assert_own(friend, "Rope")

    page.get_by_label("How many: Torch").fill("5")
    page.goto("./")
    other = page.context.new_page()
    other.goto(earlier)
    how_many_torches(other, 5, "My loadout")
    other.get_by_label("How many: Torch").fill("6")
    page.go_back()
    how_many_torches(page, 6, "My loadout")
    page.goto(earlier)
    how_many_torches(page, 6, "My loadout")
    page.get_by_role("button", name="Open it as a copy").press("Enter")
    how_many_torches(page, 3, "From a link", "My loadout")
    page.goto(friends)
    how_many_torches(page, 8, "From a link", "From a link 2", "My loadout")


def test_a_tab_brings_back_what_the_browser_has_cleared(page):
    page.goto("_loadout/")
    listed(page, "Torch")
    page.evaluate("localStorage.clear()")
    page.reload()
    how_many_torches(page, 3, "From a link")


def test_many_changes_stay_within_what_safari_allows_an_address(page):
    page.context.add_init_script(
        """{
        const [replace, times] = [history.replaceState.bind(history), []];
        history.replaceState = (...given) => {
            times.push(Date.now());
            if (times.at(-101) > Date.now() - 30000) reportError(new Error("too many changes of address"));
            replace(...given);
        };
        }"""
    )
    other = page.context.new_page()
    for each in (other, page):
        each.goto("_loadout/")
        listed(each, "Torch")
    page.get_by_label("How many: Torch").evaluate(
        """async (box) => {
            for (let number = 1; number <= 120; number++) {
                box.value = number;
                box.dispatchEvent(new Event("input"));
                await new Promise((resume) => setTimeout(resume));
            }
        }"""
    )
    for each in (other, page):
        expect(each).to_have_url(re.compile("torch=120&"))


def test_two_tabs_add_to_one_loadout(page):
    page.goto("_loadout/")
    add(page.context.new_page(), "rope")
    listed(page, "Torch", "Rope")


def test_what_left_the_catalog_has_a_name_and_a_renamed_thing_one_row(trial):
    page = trial(f"_loadout/#fleet/ships/sabre=2&fleet/ships/épée&{GEAR}/ten-foot-pole=2")
    listed(page, "Épée", "Ten foot pole × 2")
    expect(page.get_by_label("How many: Épée")).to_have_value("3")
    page.get_by_label("Remove Ten foot pole").click()
    listed(page, "Épée")


def test_a_browser_that_keeps_nothing_keeps_it_in_the_address(trial):
    page = trial()
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full') }")
    page.goto(FRIENDS)
    page.get_by_label("How many: Spear").fill("7")
    expect(page.locator("[data-unsaved]")).to_be_visible()
    page.reload()
    expect(page.get_by_label("How many: Spear")).to_have_value("7")


def test_undo_outlives_other_pages_and_leaves_later_changes(page):
    page.goto(f"{FRIENDS}&_name=Ann")
    press(page, "Add to this one instead")
    page.get_by_label("Remove Spear").click()
    page.get_by_label("Name").fill("")
    page.get_by_label("How many: Rope").fill("4")
    add(page, "glow-rod")
    later = page.context.new_page()
    later.goto("_loadout/")
    press(later, "Undo a removal")
    listed(later, "Spear", "Rope", "Glow Rod")
    counts = [each.input_value() for each in later.locator(".load li > input").all()]
    assert (counts, later.locator("[data-name]").input_value()) == (["2", "4", "1"], "")
    expect(later.get_by_role("button", name="Undo a removal")).to_be_disabled()


def test_a_deleted_loadout_comes_back_beside_one_that_took_its_place(page):
    page.goto("_loadout/")
    press(page, "Delete it")
    add(page, "rope")
    assert_own(page, "Rope")
    press(page, "Undo a removal")
    listed(page, "Torch")
    page.get_by_label("Your loadouts").select_option(label="My loadout")
    listed(page, "Rope")


def test_undo_leaves_alone_a_loadout_that_is_not_shown(page):
    page.goto(FRIENDS)
    page.get_by_label("Remove Spear").click()
    assert_own(page, "Torch")
    expect(page.get_by_role("button", name="Undo a removal")).to_be_disabled()


def test_a_link_is_not_taken_for_a_loadout_with_a_longer_name(page):
    for name in ("Anna", "Ann"):
        page.goto(f"{FRIENDS}&_name={name}")
        expect(page.get_by_label("Name")).to_have_value(name)
