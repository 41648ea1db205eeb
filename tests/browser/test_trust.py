import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

import sites
from sites import MARKUP

INJECTED = (
    "main :is(img:not(.picture), b:not(.card b, .sheet b), i), dialog :is(img, b), a[href^='javascript' i]"
)


def shows(page, words):
    expect(page.locator("main")).to_contain_text(words, use_inner_text=True)


def test_a_house_value_looks_different_and_the_switch_brings_back_the_authors_own(trial):
    page = trial("example/gear/rope/")
    expect(page.get_by_text("4 lb")).to_have_css("font-style", "italic")
    expect(page.get_by_text("1 gp").first).to_have_css("font-style", "normal")
    page.get_by_role("switch").uncheck()
    expect(page.get_by_text("10 lb")).to_be_visible()
    expect(page.get_by_text("4 lb")).to_be_hidden()
    expect(page.get_by_text("spidersilk")).to_be_hidden()


def test_the_switch_holds_on_other_pages_for_derived_stats_tables_and_lists(trial):
    page = trial("example/gear/delvers-kit/")
    expect(page.locator("dd.house:visible")).to_have_text(["9 lb"])
    page.goto("example/rules/carrying/")
    expect(page.locator("td.house:visible")).to_have_text(["3"])
    page.get_by_role("switch").uncheck()
    expect(page.get_by_role("row", name="large")).to_contain_text("2")
    page.goto("example/gear/delvers-kit/")
    shows(page, "15 lb")
    page.goto("example/traits/heavy/")
    expect(page.locator(".names a:visible").first).to_have_text("Iron Spear")
    expect(page.get_by_text("War Pick")).to_be_hidden()
    page.goto("example-house/gear/war-pick/")
    expect(page.get_by_text("2d4")).to_be_hidden()
    page.get_by_role("button", name="Show house content").click()
    expect(page.get_by_text("2d4")).to_be_visible()


def test_a_calculator_follows_a_packs_table_and_the_switch(project, serve, visit):
    project.game("ours", extends="metaforce")
    table = sites.Project(sites.REPO).read("catalog/metaforce/tables/armor-templates.yaml")
    rows = re.search(r"rows:\n(?:  .*\n)+", table)[0].replace("weight: 0.1", "weight: 0.25")
    project.write(
        "catalog/ours/tables/armor-templates.yaml", f"amends: metaforce/tables/armor-templates\n{rows}"
    )
    sites.build(project, project.root / "out")
    page = visit(serve(project.root / "out"), "metaforce/rules/armor/")
    page.locator(".calculator:visible summary").click()
    page.locator("[name=template]:visible").select_option(label="Clothing")
    for house, weight in ((True, "0.25"), (False, "0.1"), (True, "0.25")):
        page.get_by_role("switch").set_checked(house)
        expect(
            page.locator(".calculator:visible .figures div", has_text="Weight").locator("dd")
        ).to_have_text(weight)


def test_a_former_name_redirects(trial):
    expect(trial("fleet/ships/sabre/").locator(".stat-block h1")).to_have_text("Épée")


@pytest.mark.parametrize(
    "address",
    [
        "",
        "hostile/",
        "hostile/things/",
        "hostile/things/trap/",
        "hostile/rules/rule/",
        "hostile/_sheet/",
        "_manual/fields/hostile/things/",
        *(f"_{page}/#hostile/things/trap" for page in ("compare", "loadout", "cards")),
    ],
)
def test_markup_in_a_field_stays_text(trial, address):
    page = trial(address)
    expect(page.locator("main")).to_contain_text(MARKUP)
    expect(page.locator(INJECTED)).to_have_count(0)


def test_markup_stays_text_in_tooltips_and_search_results(trial):
    page = trial("hostile/things/")
    page.locator("td a").hover()
    expect(page.get_by_role("tooltip")).to_contain_text(MARKUP)
    page.keyboard.press("/")
    page.keyboard.insert_text(f"Trap {MARKUP}")
    expect(page.locator("dialog strong").first).to_have_text(f"Trap {MARKUP}")
    expect(page.locator("dialog .excerpt").first).to_contain_text("<img src=x onerror=alert(1)></script>")
    expect(page.locator(INJECTED)).to_have_count(0)


@pytest.mark.parametrize("address", ["_compare", "_loadout", "_cards"])
def test_a_mangled_link_shows_what_it_can(trial, address):
    nonsense = f"{quote(MARKUP)}=1&constructor/x&example/gear/constructor&%E0%A4%A&example/gear/torch=-1e999"
    page = trial(f"{address}/#{nonsense}")
    if address == "_loadout":
        expect(page.locator(".load:has-text('Not in this catalog') li")).to_have_count(4)
    else:
        shows(page, "4 entries are not in this catalog.")
    shows(page, "Torch")
    expect(page.locator(INJECTED)).to_have_count(0)


def test_a_mangled_table_address_stays_text(trial):
    page = trial(f"hostile/things/?q={quote(MARKUP)}&sort={quote(MARKUP)}&min.weight=x&is.sort=__proto__")
    expect(page.get_by_label("Filter by text")).to_have_value(MARKUP)
    expect(page.locator(".listing tbody tr")).to_have_count(1)


def test_a_saved_site_works_offline_and_follows_the_next_publish(tmp_path, serve, visit):
    project = sites.starter(tmp_path / "project")
    sites.build(project, tmp_path / "rules")
    server = serve(tmp_path / "rules")
    page = visit(server)
    page.get_by_role("button", name="Save for offline use").click()
    expect(page.locator("[data-offline-status]")).to_contain_text("Saved for offline use on", timeout=60_000)
    [first] = page.evaluate("caches.keys()")

    project.edit("catalog/example/gear/rope.yaml", "weight: 10", "weight: 11")
    sites.build(project, tmp_path / "rules")
    page.goto("example/gear/torch/")
    for _ in range(300):
        if first not in page.evaluate("caches.keys()"):
            break
        page.wait_for_timeout(200)
    page.context.set_offline(True)
    server.stop()

    page.goto("example/gear/rope/")
    shows(page, "11 lb")
    page.goto("example/gear/?q=spear")
    expect(page.locator(".listing tbody tr")).to_have_count(2)
    page.get_by_role("button", name="Pick at random").press("Enter")
    page.get_by_label("Up to a total of").fill("2 gp")
    page.get_by_role("button", name="Pick", exact=True).press("Enter")
    shows(page, "Total 1 gp 5 sp. 5 sp left of 2 gp.")
    page.keyboard.press("/")
    page.keyboard.insert_text("glow")
    expect(page.locator("dialog li").first).to_contain_text("Glow Rod")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Remove the offline copy").click()
    expect(page.locator("[data-offline-status]")).to_have_text("The offline copy is removed.")
    assert page.evaluate("caches.keys()") == []
