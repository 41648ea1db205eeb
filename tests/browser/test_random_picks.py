"""Picking at random from a table, and the shop that comes of it."""

import re

from playwright.sync_api import expect

from pages import downloaded, findings

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
NAMES, TOTAL = ".listing tbody th div a", ".showing [data-total]"
# Stands in for chance: the same every time, and yet different for each pick.
SEEDED = """() => {
    let seed = 7;
    crypto.getRandomValues = (words) => words.map(() => (seed = (seed * 48271) % 2147483647));
}"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def pick(page, number="", budget=""):
    page.get_by_label("How many").fill(number)
    page.get_by_label("Up to a total of").fill(budget)
    page.keyboard.press("Enter")


def names(page):
    return page.locator(NAMES).all_inner_texts()


def test_a_shop_is_stocked_shared_and_bought_from_by_touch(trial):
    page = trial("fleet/stores/?min.cost=101", **PHONE)
    page.evaluate(SEEDED)
    assert not page.evaluate("performance.getEntries().some(({name}) => /shop\\.js|_prices/.test(name))")
    button(page, "Pick at random").tap()
    page.get_by_label("Up to a total of").fill("1,000")
    box, steps = button(page, "Pick").bounding_box(), page.evaluate("history.length")
    page.clock.install(time=0)
    page.clock.pause_at(60)
    for _ in range(2):
        page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    page.clock.resume()
    assert page.evaluate("history.length") == steps + 1
    first = names(page)
    costs = [int(name.removeprefix("Cask ")) for name in first]
    assert min(costs) >= 101
    assert 0 <= 1000 - sum(costs) < min(set(range(101, 251)) - set(costs))
    expect(page.locator(TOTAL)).to_have_text(f"Total {sum(costs)}. {1000 - sum(costs)} left of 1000.")
    assert names(trial(page.url)) == first

    page.get_by_label(f"Pick {first[1]}").tap()
    expect(page.locator(".picked p")).to_have_text(f"1 picked. Total {costs[1]}. {first[1]}")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert findings(page) == []
    button(page, "Pick again").tap()
    assert names(page) != first
    expect(page.locator(".picked")).to_be_hidden()
    button(page, "Back to the table").tap()
    expect(page.locator(NAMES)).to_have_count(150)
    page.go_back()
    page.go_back()
    expect(page.locator(NAMES)).to_have_text(first)
    page.reload()
    button(page, "Add to loadout").tap()
    page.get_by_role("link", name="Cards for all").tap()
    expect(page.locator(".card h2")).to_have_text(first)
    page.goto("_loadout/")
    expect(page.locator(".load li a")).to_have_text([first[1]])


def test_by_keyboard_a_budget_is_spent_exactly_and_a_lot_is_bought_whole(trial):
    page = trial("fleet/goods/")
    button(page, "Pick at random").press("Enter")
    expect(page.get_by_label("How many")).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.type("$0.30\n")
    page.get_by_role("link", name="Skip to the content").press("Enter")
    expect(page).to_have_url(re.compile("#fleet/goods/.*_budget"))
    page.reload()
    expect(page.locator(NAMES)).to_have_text(["Biscuit", "Brine", "Nails"])
    expect(page.locator(".price-tag:visible")).to_have_text(["$0.10", "$0.00", "$0.20 for 12"])
    expect(page.locator(TOTAL)).to_have_text("Total $0.30. $0.00 left of $0.30.")
    expect(page.locator(".shop .note")).to_have_text("2 entries were left out with no known price.")
    rows = [(row["Name"], row["Price"]) for row in downloaded(page)]
    assert rows == [("Biscuit", "$0.10"), ("Brine", "$0.00"), ("Nails", "$0.20")]
    button(page, "Add all to loadout").press("Enter")

    pick(page, number="9")
    expect(page.locator(TOTAL)).to_have_text("Total $12.50, and 2 with no known price.")
    expect(page.locator(".shop .note")).to_have_text("Of the 9 asked for, the table had only 6.")
    page.emulate_media(media="print")
    expect(page.locator("main :is(input, .actions, .showing button):visible")).to_have_count(0)
    expect(page.get_by_role("row", name="Locker")).to_contain_text("$12.20")
    page.emulate_media(media="screen")
    button(page, "Back to the table").press("Enter")
    expect(button(page, "Pick at random")).to_be_focused()
    expect(page.locator(".price-tag")).to_have_count(0)
    page.goto("_loadout/")
    expect(page.get_by_label("How many: Nails")).to_have_value("12")


def test_a_lot_is_added_whole_outside_a_shop_too(trial):
    page = trial("fleet/goods/")
    page.get_by_label("Pick Nails").check()
    button(page, "Add to loadout").press("Enter")
    page.goto("fleet/goods/nails/")
    button(page, "Add to loadout").press("Enter")
    expect(page.locator(".toast")).to_contain_text("24 in your loadout.")
    page.goto("_loadout/")
    page.locator(".picker [name=entry]").select_option(label="Nails")
    button(page, "Add").press("Enter")
    expect(page.get_by_label("How many: Nails")).to_have_value("36")


def test_a_slip_is_explained_and_a_friend_gets_the_same_packs(trial):
    page = trial("example/gear/?min.weight=4")
    button(page, "Pick at random").click()
    for number, budget, words in [
        ("", "", "Say how many, or up to what price, or both."),
        ("2.5", "", "Write how many as a whole number, from 1 up."),
        ("", "20 pg", "“20 pg” is not a price. Write it like 20 gp. The units here are gp, sp and cp."),
        ("", "-3", "“-3” is not a price."),
        ("", "9 SP", "Nothing here costs 9 sp or less. The cheapest is 1 gp."),
    ]:
        pick(page, number, budget)
        expect(page.get_by_role("alert")).to_contain_text(words)
    assert "#" not in page.url
    pick(page, budget="18 gp 5 sp")
    whole = ["Delver's Kit", "Iron Spear", "Rope", "War Pick"]
    expect(page.locator(TOTAL)).to_have_text("Total 18 gp 1 sp. 4 sp left of 18 gp 5 sp.")
    expect(page.locator(f"{TOTAL} .house")).to_have_text("18 gp 1 sp")
    expect(page.get_by_role("alert")).to_be_hidden()

    friend = trial()
    friend.get_by_role("switch").uncheck()
    friend.goto(page.url)
    expect(friend.locator(NAMES)).to_have_text(whole)
    button(friend, "Use mine").click()
    expect(friend.locator(NAMES)).to_have_text(whole[:3])
    expect(friend.locator("[data-gone]")).to_have_text("1 house entry is hidden.")


def test_a_price_may_be_derived_and_a_kind_without_one_is_picked_by_number(trial):
    page = trial("fleet/hands/#fleet/hands/cook&_budget=3")
    expect(page.locator(TOTAL)).to_have_text("Total $2.50. $0.50 left of $3.00.")
    page.goto("fleet/ships/")
    button(page, "Pick at random").click()
    page.get_by_label("How many").fill("2")
    expect(page.get_by_label("Up to a total of")).to_be_hidden()
    button(page, "Pick").click()
    expect(page.locator(NAMES)).to_have_count(2)
    expect(page.locator(".showing p")).to_have_text("2 entries picked at random.")


def test_every_order_of_the_rows_is_as_likely_as_any_other(trial):
    """Chance is replaced by each of the 4 × 3 × 2 ways in which it can fall."""
    orders = trial().evaluate("""async () => {
        const { pickAtRandom } = await import("./_assets/pages/listing/random-picks.js");
        return Array.from({ length: 24 }, (_, way) => {
            const falls = [way % 4, Math.floor(way / 4) % 3, Math.floor(way / 12)];
            crypto.getRandomValues = () => [falls.shift()];
            return pickAtRandom([..."abcd"], { number: 4 }).join("");
        });
    }""")
    assert len(set(orders)) == 24
