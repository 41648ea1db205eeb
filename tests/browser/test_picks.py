"""Ticked rows, and what the house switch leaves of a name."""

from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

import chromium
import sites

GEAR = "example/gear"


def pick(page, *names):
    for name in names:
        page.get_by_label(f"Pick {name}", exact=True).check()


def picked(page, *names):
    expect(page.locator(".picked p")).to_have_text(f"{len(names)} picked {', '.join(names)}")
    expect(page.locator(".listing tr:has(:checked) th div a")).to_have_text(
        sorted(names), use_inner_text=True
    )


@pytest.fixture
def cached(browser, trial_server):
    """A page with the back-forward cache, which Playwright turns off."""
    other = browser.browser_type.launch(
        executable_path=chromium.find(SimpleNamespace(chromium=browser.browser_type)),
        args=[*chromium.FLAGS, "--enable-bfcache"],
        ignore_default_args=["--disable-back-forward-cache"],
    )
    yield other.new_page(base_url=trial_server.url)
    other.close()


@pytest.fixture
def renamed(tmp_path, serve, visit):
    """A site whose pack calls the Rope a Zipline, the Spear a Zpike, and Heavy, Zonking."""
    project = sites.starter(tmp_path / "project")
    sites.house_pack(project)
    project.edit("catalog/example-house/gear/rope.yaml", "weight: 4", "name: Zipline")
    project.write("catalog/example-house/traits/heavy.yaml", "amends: example/traits/heavy\nname: Zonking\n")
    project.write("catalog/example-house/gear/spear.yaml", "amends: example/gear/spear\nname: Zpike\n")
    sites.build(project, tmp_path / "rules")
    return visit(serve(tmp_path / "rules"))


def test_picks_outlast_back_a_reload_a_filter_and_the_skip_link(trial):
    page = trial(f"{GEAR}/")
    pick(page, "Torch", "Rope")
    page.locator(".picked").get_by_role("link", name="Compare").click()
    expect(page.locator(".comparison thead a")).to_have_text(["Torch", "Rope"])
    page.go_back()
    picked(page, "Torch", "Rope")
    page.get_by_label("Filter by text").fill("spear")
    pick(page, "Spear")
    page.get_by_role("link", name="Skip to the content").press("Enter")
    page.reload()
    page.get_by_label("Filter by text").fill("")
    picked(page, "Torch", "Rope", "Spear")


def test_a_table_and_a_comparison_come_back_from_the_browsers_cache(cached):
    def leave_and_return(address):
        cached.evaluate("window.before = true")
        cached.goto(address)
        cached.wait_for_load_state("networkidle")
        cached.go_back(wait_until="commit")
        assert cached.evaluate("window.before"), "the page was loaded anew"

    # Playwright's locators do not follow a page out of that cache.
    cached.goto(f"{GEAR}/")
    pick(cached, "Torch", "Rope")
    leave_and_return(f"{GEAR}/spear/")
    cached.evaluate("document.querySelector('[aria-label=\"Pick Spear\"]').click()")
    link = cached.evaluate("document.querySelector('[data-compare]').href")
    assert link.endswith(f"#{GEAR}/torch&{GEAR}/rope&{GEAR}/spear")

    cached.goto(link)
    leave_and_return(f"_compare/?other#{GEAR}/glow-rod")
    cached.goto(f"{GEAR}/iron-spear/")
    cached.get_by_role("button", name="Compare").click()
    expect(cached.locator(".comparison thead a")).to_have_text(["Torch", "Rope", "Spear", "Iron Spear"])


def test_cleared_picks_can_be_put_back(trial):
    page = trial(f"{GEAR}/")
    pick(page, "Rope")
    page.locator(".picked").get_by_role("button", name="Clear").click()
    expect(page.locator(".listing :checked")).to_have_count(0)
    pick(page, "Torch")
    page.get_by_role("button", name="Undo").click()
    picked(page, "Rope", "Torch")


def test_a_table_without_house_content_has_none_of_its_names(renamed):
    page = renamed
    page.goto(f"{GEAR}/")
    pick(page, "War Pick", "Zipline")
    page.get_by_role("button", name="Filters").click()
    page.get_by_role("switch").uncheck()
    picked(page, "Rope")
    assert page.locator("[data-compare]").get_attribute("href").endswith(f"#{GEAR}/rope")
    expect(page.locator(".listing tbody th div a").nth(3)).to_have_text("Rope", use_inner_text=True)
    page.get_by_role("checkbox", name="Heavy").check()
    expect(page.locator("[data-filtered]")).to_have_text("Traits: Heavy.")
    page.locator("[data-clear]").click()
    heard = page.locator("body").aria_snapshot()
    assert [name for name in ("Pick Rope", "War Pick", "Zipline", "Zonking") if name in heard] == [
        "Pick Rope"
    ]
    page.get_by_role("switch").check()
    picked(page, "War Pick", "Zipline")


def test_the_tab_follows_the_house_switch(renamed):
    page = renamed
    for address, whole, stated in [
        ("example-house/gear/war-pick/", "War Pick", "House content"),
        ("example-house/", "Example-House", "House content"),
        (f"{GEAR}/rope/", "Zipline", "Rope"),
        (f"{GEAR}/torch/", "Torch", "Torch"),
    ]:
        page.goto(address)
        page.get_by_role("switch").uncheck()
        assert page.title().split(" · ")[0] == stated
        page.reload()
        assert page.title().split(" · ")[0] == stated
        page.get_by_role("switch").check()
        assert page.title().split(" · ")[0] == whole


def test_a_variant_names_its_base_as_the_switch_has_it(renamed):
    renamed.goto(f"{GEAR}/iron-spear/")
    renamed.get_by_role("switch").uncheck()
    expect(renamed.locator("header .kicker")).to_have_text(
        "Gear · a variant of Spear", use_inner_text=True, ignore_case=True
    )
