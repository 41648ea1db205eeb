from playwright.sync_api import expect


def expect_loaded(picture):
    picture.scroll_into_view_if_needed()
    expect(picture).to_have_js_property("naturalWidth", 360)


def test_the_gallery_fetches_pictures_only_when_opened_and_keeps_the_filter(trial):
    page = trial("example/gear/?q=spear")
    page.wait_for_load_state("networkidle")
    assert (
        page.evaluate("performance.getEntriesByType('resource').some(({name}) => name.endsWith('.webp'))")
        is False
    )
    page.get_by_role("button", name="Gallery").click()
    page.get_by_role("link", name="Iron Spear").click()
    expect_loaded(page.get_by_role("link", name="A picture of Iron Spear").locator("img"))
    page.go_back()
    expect(page.locator(".listing img:visible")).to_have_count(2)
    expect_loaded(page.locator(".listing img:visible").first)
    expect(trial("fleet/ships/").get_by_role("button", name="Gallery")).to_have_count(0)


def test_compare_and_cards_show_it_with_its_credit(trial):
    page = trial("_compare/#example/gear/spear&example/gear/glow-rod")
    expect_loaded(page.locator(".comparison img"))
    expect(page.locator(".comparison")).to_contain_text("The Gearbook contributors")
    page.get_by_role("link", name="Print as cards").click()
    expect_loaded(page.locator(".card img"))
    expect(page.locator(".card footer").first).to_contain_text("picture: The Gearbook contributors")
