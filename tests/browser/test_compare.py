
from playwright.sync_api import expect

GEAR = "example/gear"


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
