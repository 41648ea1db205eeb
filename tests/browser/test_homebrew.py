"""An entry that a reader keeps for their own table, in a loadout, a comparison and on a card."""

import re

from playwright.sync_api import expect

from forms import Form
from pages import figure, findings
from sites import MARKUP

KEEP = "Keep for my table"


def kept(page, name="Boar Spear", **more):
    form = Form(page)
    expect(page.get_by_role("button", name=KEEP)).to_be_disabled()
    form.fill({"name": name, **more})
    form.press(KEEP)
    expect(page.locator(".toast")).to_contain_text("is kept.")
    return form


def test_a_kit_counts_it_and_holds_it_to_the_rules_with_any_packs(trial):
    page = trial("_form/#variant=example/gear/spear")
    kept(page, weight="4").press("Add to loadout")
    page.get_by_role("link", name="See it").click()
    row = page.locator(".load li", has_text="Boar Spear")
    expect(row.locator(".tag")).to_have_text("yours")
    row.get_by_label("How many").fill("6")
    expect(figure(page, "Weight")).to_have_text("24 lb")
    expect(figure(page, "Price")).to_have_text("9 gp")
    expect(page.locator(".fault")).to_contain_text("18 slots")
    page.get_by_role("switch").click()
    expect(page.locator(".fault")).to_contain_text("12 slots")
    row.get_by_role("link").click()
    expect(Form(page)["weight"]).to_have_value("4")


def test_it_is_compared_and_printed_as_text(trial):
    page = trial("_form/#add=example/gear")
    kept(page, f"Net {MARKUP}", weight="2", summary=MARKUP, **{"traits.0": "Light"})
    page.goto("_compare/#example/gear/rope")
    page.locator("[name=entry]").select_option(label=f"Net {MARKUP} (yours)")
    page.get_by_role("button", name="Add", exact=True).click()
    expect(page.locator(".comparison thead .tag")).to_have_text("yours")
    expect(page.locator(".comparison tr", has_text="Weight").locator("td")).to_have_text(["4 lb", "2 lb"])
    page.get_by_role("link", name="Print as cards").click()
    expect(page.locator(".card", has_text="Your own")).to_contain_text(MARKUP)


def test_the_preview_and_the_card_show_markdown_as_the_site_does(trial):
    page = trial("_form/#add=example/gear")
    expect(page.get_by_role("button", name=KEEP)).to_have_css("opacity", "0.5")
    text = f"""A **long** [[gear/rope]], as [sold](https://shop.example).

3. [[traits/light|Airy]]

| d2 | Snag |
|--:|---|
| 1 | `none` |

[x](javascript:alert(1)) {MARKUP}"""
    prose = kept(page, text=text).block.locator(".prose")
    expect(prose.locator("strong")).to_have_text("long")
    expect(prose.locator("ol[start='3'] > li")).to_have_text("Airy")
    expect(prose.get_by_role("cell", name="1")).to_have_css("text-align", "right")
    expect(prose.get_by_role("link")).to_have_text(["Rope", "sold", "Airy"])
    expect(prose.get_by_role("link", name="Rope")).to_have_attribute(
        "href", re.compile("/example/gear/rope/$")
    )
    expect(prose.locator("p").last).to_have_text(f"[x](javascript:alert(1)) {MARKUP}")
    assert findings(page) == []
    page.get_by_role("link", name="Card", exact=True).click()
    expect(page.locator(".card p", has_text="A long")).to_have_text("A long Rope, as sold.")
    expect(page.locator(".card td")).to_have_text(["1", "none"])


def test_a_mistake_is_not_kept_and_a_replacement_or_removal_can_be_undone(trial):
    page = trial("_form/#add=example/gear")
    form = kept(page, weight="4")
    form.fill({"weight": "-1"})
    expect(page.get_by_role("button", name=KEEP)).to_be_disabled()
    form.fill({"weight": "5"})
    page.get_by_role("button", name=KEEP).dblclick()
    page.locator(".toast").get_by_role("button", name="Undo").click()
    expect(page.locator("[data-outdated]")).to_be_visible()
    page.get_by_role("link", name="Add your own").click()
    page.get_by_role("button", name="Remove Boar Spear").click()
    expect(page.locator("[data-own]")).to_be_hidden()
    page.locator(".toast").get_by_role("button", name="Undo").click()
    page.get_by_role("link", name="Card", exact=True).click()
    expect(figure(page, "Weight")).to_have_text("4 lb")


def test_a_friend_sees_it_in_a_loadout_once_they_keep_it_too(trial):
    link = kept(trial("_form/#add=example/gear&whose=example-house"), weight="4").link()
    friend = trial("_loadout/#example/gear/_boar-spear=2")
    expect(friend.locator(".load li")).to_contain_text("Boar spear × 2Someone’s own entry")
    friend.goto(link)
    Form(friend).press(KEEP)
    friend.goto("_loadout/")
    expect(figure(friend, "Weight")).to_have_text("8 lb")


def test_a_shipped_games_derived_stats_and_kit_checks_take_it(games):
    page = games("_form/#variant=metaforce-house/armor/brigandine")
    kept(page, "Mother’s Coat", deflection="8").press("Add to loadout")
    page.get_by_role("link", name="See it").click()
    page.get_by_label("Wearer's size").select_option(label="Medium")
    expect(figure(page, "Deflection")).to_have_text("8")
    expect(figure(page, "Reflex")).to_have_text("−4")


def test_a_name_that_differs_by_a_sign_replaces_no_other(trial):
    page = trial("_form/#add=example/gear")
    form = kept(page, "Sword +1")
    form.fill({"name": "Sword -1"})
    form.press(KEEP)
    expect(page.locator(".toast")).to_contain_text("Sword -1 is kept.")
    page.goto("_compare/#example/gear/rope")
    expect(page.get_by_role("option", name="(yours)")).to_have_text(["Sword -1 (yours)", "Sword +1 (yours)"])
