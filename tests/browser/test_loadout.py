import re

import pytest
from playwright.sync_api import expect

from pages import figure

GEAR = "example/gear"


def test_a_loadout_is_added_to_totalled_and_kept(trial):
    page = trial(f"{GEAR}/spear/")
    page.get_by_role("button", name="Add to loadout").click()
    expect(page.locator(".toast p")).to_contain_text("1 in your loadout")
    page.goto(f"{GEAR}/")
    page.get_by_label("Pick Torch").check()
    page.get_by_role("button", name="Add to loadout").click()
    page.get_by_role("link", name="See it").click()
    page.get_by_label("How many: Torch").fill("16")
    expect(figure(page, "Price")).to_have_text("1 gp 8 sp 2 cp")
    page.goto("_loadout/")
    expect(figure(page, "Weight")).to_have_text("19 lb")
    page.locator("[name=entry]").select_option(label="War Pick (house)")
    page.get_by_role("button", name="Add").click()
    page.get_by_label("Remove Torch").click()
    page.reload()
    expect(figure(page, "Price")).to_have_text("13 gp 5 sp")


def test_bundles_count_their_contents_and_totals_follow_the_house_switch(trial):
    page = trial(f"_loadout/#{GEAR}/delvers-kit=2&example-house/gear/war-pick")
    expect(figure(page, "Weight")).to_have_text("24 lb")
    expect(figure(page, "Weight")).to_have_class("house")
    expect(page.locator(".load li").first).to_contain_text("Total weight 9 lb")
    page.get_by_role("switch").uncheck()
    expect(figure(page, "Weight")).to_have_text("30 lb")
    expect(figure(page, "Weight")).not_to_have_class("house")
    expect(page.locator("[data-status]")).to_have_text("1 house entry is hidden.")


@pytest.mark.parametrize(("picks", "cost"), [("&fleet/stores/cask-7=2", "14"), ("", None)])
def test_a_kind_without_a_stat_leaves_its_total_exact(trial, picks, cost):
    page = trial(f"_loadout/#fleet/ships/sabre{picks}&{GEAR}/torch")
    expect(page.locator(".load li a").first).to_have_text("Épée")
    expect(figure(page, "Cost")).to_have_text([cost] if cost else [])
    expect(figure(page, "Price")).to_have_text("2 cp")


def test_a_total_of_nothing_but_unknowns_is_never_zero(games):
    page = games("_loadout/#twtw/firearms/henry-rifle")
    expect(figure(page, "Price")).to_have_text(re.compile(r"^\$\d+\.\d\d$"))
    page.get_by_role("switch").uncheck()
    expect(figure(page, "Price")).to_have_text("unknown")
