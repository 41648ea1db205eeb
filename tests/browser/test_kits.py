"""A loadout in a game that has rules for one."""

import pytest
from playwright.sync_api import expect

import kitted
import sites
from pages import figure
from scratch import Project

GEAR = "delve/gear"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    project = kitted.write(Project(tmp_path_factory.mktemp("kitted")))
    project.game("ours", extends="delve")
    project.write("catalog/ours/gear/pike.yaml", "amends: delve/gear/pike\nweight: 7\n")
    sites.build(project, project.root / "out")
    with sites.serving(project.root / "out") as served:
        yield served


def row(page, name):
    return page.locator(".load li").filter(has=page.get_by_role("link", name=name))


def test_the_example_game_has_a_limit_on_slots(trial):
    page = trial("_loadout/#example/gear/torch=10")
    expect(figure(page, "Slots free")).to_have_text("0")
    page.locator("[name=entry]").select_option(label="Spear")
    page.get_by_role("button", name="Add", exact=True).click()
    said = "This kit fills 13 slots, but there are only 10."
    expect(page.locator(".fault")).to_have_text(f"{said} Leave behind what fills 3 slots.")
    expect(page.locator(".toast p")).to_have_text(said)
    page.get_by_label("Might").select_option("3")
    page.reload()
    expect(figure(page, "Slots free")).to_have_text("0")
    expect(page.locator(".fault")).to_have_count(0)


def test_a_ready_made_kit_opens_with_its_character_and_its_places(visit, server):
    page = visit(server, "delve/kits/scout/")
    expect(page.get_by_role("button", name="Add to loadout")).to_have_count(0)
    page.get_by_role("link", name="Open as a loadout").click()
    expect(page.get_by_label("Name")).to_have_value("Scout")
    expect(page.get_by_label("Purse")).to_have_value("8 gp")
    expect(page.get_by_label("Silent")).to_be_checked()
    expect(page.get_by_label("Where: Pike").locator(":checked")).to_have_text("Worn")
    expect(figure(page, "Change")).to_have_text("2 gp 6 sp")
    expect(page.get_by_role("table", name="Grips").locator("td")).to_have_text(["Pike", "2"])


def test_a_message_stands_beside_the_thing_or_the_field_at_fault(visit, server):
    page = visit(server, f"_loadout/#{GEAR}/chalk&{GEAR}/mail&_delve/strength=8&_delve/size=small")
    strength = page.locator("[data-input=strength]")
    expect(strength.locator(".fault")).to_have_text("This takes Strength 11. Drop 6.1 lb.")
    page.get_by_label("Where: Mail").select_option(label="Worn")
    expect(row(page, "Mail").locator(".fault")).to_contain_text("Mail is too large for someone small.")
    page.get_by_label("Strength").fill("1")
    expect(strength.locator(".fault")).to_have_text("Strength must be at least 3.")
    page.get_by_label("Strength").press("2")
    expect(strength.locator(".fault")).to_have_count(0)
    expect(figure(page, "Spare load")).to_have_text("5.9 lb")


def test_a_check_that_an_unknown_stops_says_for_want_of_what(visit, server):
    page = visit(server, f"_loadout/#{GEAR}/chalk&delve/sacks/sack&delve/mounts/pony")
    note = page.locator("[data-notes] p").filter(has_text="Not judged")
    expect(note).to_have_text(
        "Not judged: A kit is too heavy. Strength is not given. The Mule has no Weight."
    )
    page.get_by_label("Strength").fill("10")
    expect(note).to_have_text("Not judged: A kit is too heavy. The Mule has no Weight.")
    expect(figure(page, "Weight")).to_have_text("at least 0.4")
    page.get_by_label("Remove Sack").click()
    expect(note).to_have_count(0)
    expect(figure(page, "Weight")).to_have_text("0.1")


def test_things_sold_by_the_lot_count_by_the_piece(visit, server):
    page = visit(server, "_loadout/#delve/ammo/dart=40&_delve/purse=3")
    expect(figure(page, "Price")).to_have_text("2 gp")
    expect(figure(page, "Change")).to_have_text("1 gp")


def test_a_stat_that_a_pack_moves_is_marked_and_follows_the_switch(visit, server):
    page = visit(server, f"_loadout/#{GEAR}/pike&_delve/strength=10")
    expect(figure(page, "Spare load")).to_have_text("23 lb")
    expect(figure(page, "Spare load")).to_have_class("house")
    expect(figure(page, "Nerve")).not_to_have_class("house")
    page.get_by_role("switch").uncheck()
    expect(figure(page, "Spare load")).to_have_text("21 lb")


def test_a_link_may_hold_anything(visit, server):
    odd = "&_delve=constructor&_delve/size=%00&_delve/vows=x&_delve/knack=__proto__&_delve/purse=lots"
    page = visit(server, f"_loadout/#{GEAR}/pike@nowhere=2{odd}&_name=%3Cb%3E")
    expect(page.locator(".fault")).to_have_text(["Purse must be an amount, in gp, sp or cp."])
    expect(page.get_by_label("Name")).to_have_value("<b>")
    expect(figure(page, "Weight")).to_have_text("14")


def test_without_its_rules_a_loadout_says_that_nothing_is_checked(browser, server):
    page = browser.new_page()
    page.route("**/_rules/**", lambda route: route.abort())
    page.goto(f"{server.url}_loadout/#{GEAR}/pike")
    expect(page.get_by_text("so nothing is checked")).to_be_visible()
    expect(figure(page, "Price")).to_have_text("5 gp")
    page.close()


@pytest.mark.parametrize("picks", ["delvers-kit=2", "rope=2&example/gear/torch=10"])
def test_things_fill_the_same_slots_in_a_kit_or_loose(trial, picks):
    page = trial(f"_loadout/#example/gear/{picks}&_example/might=3")
    expect(figure(page, "Slots free")).to_have_text("3")


def test_a_gun_with_a_modifier_is_another_gun(games):
    colt = "twtw/firearms/1851-colt"
    page = games(f"_loadout/#{colt}&{colt}~loose-powder&{colt}~no-such-modifier")
    guns = page.get_by_role("table", name="Guns")
    expect(guns.locator("td:first-child")).to_have_text(["1851 Colt", "1851 Colt (Loose Powder)"])
    expect(guns.locator("td:nth-child(3)")).to_have_text(["36 AP", "48 AP"])


def test_of_two_outfits_that_differ_by_a_modifier_the_better_one_counts(games):
    armor = "metaforce-house/armor/brigandine"
    page = games(f"_loadout/#{armor}&{armor}~more-deflection(1)&_metaforce/size=medium")
    expect(page.get_by_role("table", name="Outfits").locator("td:last-child")).to_have_text(["No", "Yes"])


def test_a_named_item_with_a_modifier_is_still_the_only_one(games):
    named = "solar-system-house/equipment/oathkeeper"
    page = games(f"_loadout/#{named}&{named}~damaged(1)")
    expect(page.locator(".fault")).to_contain_text("only one of it, not 2")
