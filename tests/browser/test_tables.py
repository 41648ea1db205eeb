import re

from playwright.sync_api import expect

import sites


def listed(page, *names):
    expect(page.locator(".listing tbody th div a")).to_have_text(list(names))


def sort_by(page, heading):
    page.locator("thead").get_by_role("button", name=heading, exact=True).click()


def test_money_sorts_by_worth_and_a_bundle_by_its_total(trial):
    page = trial("example/gear/")
    rising = ["Torch", "Rope", "Delver's Kit", "Spear", "Iron Spear", "War Pick", "Glow Rod"]
    sort_by(page, "Price")
    listed(page, *rising)
    sort_by(page, "Price")
    listed(page, *reversed(rising))
    expect(page.locator("[aria-sort=descending]")).to_have_text("Price")


def test_dice_sort_by_their_mean_and_unknowns_stay_last(trial):
    page = trial("example/gear/?sort=-damage")
    listed(page, "War Pick", "Iron Spear", "Spear", "Delver's Kit", "Glow Rod", "Rope", "Torch")


def test_a_derived_column_sorts(games, shipped):
    page = games("metaforce/armor/")
    sort_by(page, "Reflex")
    reflex = {e.name: shipped.derived(e)["reflex"] for e in shipped.entries.values() if e.kind == "armor"}
    order = [reflex[name] for name in page.locator(".listing tbody th div a").all_inner_texts()]
    assert order == sorted(reflex.values())


def test_filters_by_text_choice_attribute_and_range(trial):
    page = trial("example/gear/")
    page.get_by_label("Filter by text").fill("SPEAR")
    listed(page, "Iron Spear", "Spear")
    page.get_by_role("button", name="Clear").click()
    page.get_by_role("button", name="Filters").click()
    page.get_by_label("Small").check()
    listed(page, "Glow Rod", "Torch")
    page.get_by_label("Large").check()
    listed(page, "Glow Rod", "Iron Spear", "Spear", "Torch")
    page.get_by_label("Price, at least").fill("1.5")
    page.get_by_label("Price, at most").fill("4")
    listed(page, "Iron Spear", "Spear")
    page.get_by_role("checkbox", name="Heavy").check()
    listed(page, "Iron Spear")
    expect(page.locator("[data-count]")).to_have_text("1 of 7 entries.")
    page.get_by_role("checkbox", name="Thrown").check()
    listed(page)


def test_the_state_is_in_the_address_and_survives_back(trial):
    page = trial("example/gear/")
    page.get_by_label("Filter by text").fill("spear")
    sort_by(page, "Weight")
    expect(page).to_have_url(re.compile(r"/example/gear/\?q=spear&sort=weight$"))
    listed(trial(page.url), "Spear", "Iron Spear")
    page.get_by_role("link", name="Iron Spear").click()
    expect(page.locator("h1")).to_have_text("Iron Spear")
    page.go_back()
    listed(page, "Spear", "Iron Spear")
    expect(page.get_by_label("Filter by text")).to_have_value("spear")


def test_the_house_switch_changes_rows_values_and_order(trial):
    page = trial("example/gear/?min.weight=4&sort=weight")
    listed(page, "Rope", "War Pick", "Delver's Kit", "Iron Spear")
    page.get_by_role("switch").uncheck()
    listed(page, "Iron Spear", "Rope", "Delver's Kit")
    expect(page.get_by_role("row", name="Rope")).to_contain_text("10 lb", use_inner_text=True)


def test_the_house_switch_hides_the_filters_that_only_house_entries_need(games):
    page = games("twtw/firearms/")
    page.get_by_role("button", name="Filters").click()
    expect(page.get_by_role("checkbox", name="Shotgun", exact=True)).to_be_visible()
    page.get_by_role("switch").uncheck()
    expect(page.get_by_role("checkbox", name="Shotgun", exact=True)).to_be_hidden()


def test_the_browsers_find_reaches_the_last_row_of_a_long_table_in_any_order(trial):
    page = trial("fleet/stores/")
    page.wait_for_function("find('Cask 250')")
    sort_by(page, "Cost")
    sort_by(page, "Cost")
    listed(page, *(f"Cask {number}" for number in range(250, 0, -1)))
    expect(page.locator(".showing p")).to_have_text("250 entries. Sorted by Cost, highest first.")
    expect(page.get_by_role("button", name="Show all")).to_be_hidden()


def test_past_its_limit_a_table_says_so_offers_the_rest_and_prints_whole(trial):
    def with_a_lower_limit(route):
        script = re.sub(r"MOST = \d+", "MOST = 120", route.fetch().text())
        route.fulfill(body=script, content_type="text/javascript")

    page = trial(viewport={"width": 360, "height": 640})
    page.route("**/listing/rows.js", with_a_lower_limit)
    page.goto("fleet/stores/")
    rows, line = page.locator(".listing tbody tr"), page.locator(".showing p")
    expect(rows).to_have_count(120)
    expect(line).to_have_text("250 entries. Only the first 120 are on the page.")
    page.get_by_role("button", name="Show all").press("Enter")
    expect(rows).to_have_count(250)
    expect(line).to_have_text("250 entries.")
    page.reload()
    print_at_once = "dispatchEvent(new Event('beforeprint')), document.querySelector('tbody').rows.length"
    assert page.evaluate(print_at_once) == 250


def test_an_attribute_shows_its_rule_on_hover_and_focus(trial):
    page = trial("example/gear/")
    tip = page.get_by_role("tooltip")
    page.get_by_role("link", name="Thrown (20)").hover()
    expect(tip).to_contain_text("You can throw it as many feet")
    page.keyboard.press("Escape")
    expect(tip).to_be_hidden()
    page.get_by_role("link", name="Light").focus()
    expect(tip).to_contain_text("in your off hand")


def test_a_tap_shows_the_rule_and_a_second_tap_opens_its_page(trial):
    page = trial("example/gear/spear/", has_touch=True, viewport={"width": 360, "height": 640})
    term = page.get_by_role("link", name="Thrown (20)")
    term.tap()
    expect(page.get_by_role("tooltip")).to_be_in_viewport(ratio=1)
    expect(page.locator("h1")).to_have_text("Spear")
    term.tap()
    expect(page.locator("h1")).to_have_text("Thrown")


def test_numbers_and_dice_in_free_text_sort_and_filter_as_numbers(project, serve, visit):
    project.game("odd", things={"properties": {"bonus": {"type": ["string", "number"]}}})
    rising = ["−3", "-1", "1/2", 1, "1.25", "+2", "d4", "2d6", "1d20", "1,000", "varies"]
    for place, bonus in enumerate(rising):
        project.write(
            f"catalog/odd/things/thing-{20 - place}.yaml", {"name": f"Thing {20 - place}", "bonus": bonus}
        )
    sites.build(project, project.root / "out")
    page = visit(serve(project.root / "out"), "odd/things/?sort=bonus")
    expect(page.locator(".listing td")).to_have_text([str(bonus) for bonus in rising])
    page.goto("odd/things/?min.bonus=2&max.bonus=7")
    expect(page.locator(".listing td")).to_have_text(["2d6", "d4", "+2"])


def test_the_count_and_the_headings_stay_in_sight_down_a_long_table(trial):
    page = trial("fleet/stores/", viewport={"width": 360, "height": 640})
    page.evaluate("scrollTo(0, 900)")
    line = page.locator(".showing").bounding_box()
    assert line["y"] == 0
    page.wait_for_function(
        "(y) => Math.abs(document.querySelector('thead').getBoundingClientRect().top - y) < 2",
        arg=line["height"],
    )


def test_back_returns_to_the_readers_place_in_a_long_table(trial):
    page = trial("fleet/stores/?sort=cost")
    link = page.get_by_role("link", name="Cask 200")
    link.click()
    expect(page.locator("h1")).to_have_text("Cask 200")
    page.go_back()
    expect(link).to_be_in_viewport()


def test_on_a_phone_the_filters_tell_what_they_leave(games):
    page = games("twtw/firearms/", viewport={"width": 360, "height": 640})
    page.get_by_role("button", name="Filters").click()
    page.get_by_label("Ammo, at least").fill("16")
    done = page.get_by_role("button", name="See 1 entry")
    expect(done).to_be_in_viewport()
    done.click()
    expect(page.get_by_role("link", name="Henry Rifle")).to_be_in_viewport()


def test_text_sorts_by_the_dice_or_number_that_it_starts_with(project, visit, serve):
    text = {"type": "string"}
    project.game(arms={"properties": {"hit": text, "guard": text, "reach": text}})
    for name, hit, guard, reach in [
        ("Axe", "1d12 slashing", "15 + Dex", "100/400"),
        ("Club", "1d4+1 bludgeoning", "9", "20/60"),
        ("Maul", "2d4 bludgeoning", "11 + Dex (max 2)", "5/15"),
        ("Net", "special", "+2", "1/2"),
    ]:
        fields = {"name": name, "hit": hit, "guard": guard, "reach": reach}
        project.write(f"catalog/trial/arms/{name.lower()}.yaml", fields)
    sites.build(project, project.root / "out")
    page = visit(serve(project.root / "out"), "trial/arms/?sort=hit")
    listed(page, "Club", "Maul", "Axe", "Net")
    sort_by(page, "Guard")
    listed(page, "Net", "Club", "Maul", "Axe")
    sort_by(page, "Reach")
    listed(page, "Net", "Maul", "Club", "Axe")
