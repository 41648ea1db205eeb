"""Metaforce's armor on a phone: compared, hit, enhanced and worn."""

from playwright.sync_api import expect

from pages import figure

ARMOR = "metaforce-house/armor"
PHONE = {"width": 360, "height": 740}


def mitigate(page):
    found = page.locator("[data-question='metaforce/mitigate']:visible")
    found.locator("summary").click()
    return found


def test_compare_shows_a_catch_all_row_against_each_name(games):
    suits = ("riot-gear", "salamander-coat", "powered-armor", "brigandine")
    page = games("_compare/#" + "&".join(f"{ARMOR}/{suit}" for suit in suits), viewport=PHONE)
    rows = page.locator(".comparison tbody tr").filter(has_text="Protection: ")
    expect(rows.locator("th span:first-child")).to_have_text(
        ["Protection: blunt", "Protection: fire", "Protection: other types"]
    )
    expect(rows.nth(1).locator("td")).to_contain_text(["—", "Resistance: Yes", "Damage Reduction: 1", "—"])


def test_the_calculator_follows_the_type_of_damage_and_asks_for_one(games):
    hit = mitigate(games(f"{ARMOR}/riot-gear/", viewport=PHONE))
    expect(figure(hit, "Damage taken")).to_have_text("8")
    hit.locator("[name=type]").select_option(label="Fire")
    expect(figure(hit, "Damage taken")).to_have_text("10")
    hit.locator("[name=type]").select_option(label="—")
    expect(hit.locator(".refusal")).to_contain_text("so set “Type of damage”.")
    expect(figure(hit, "Damage taken")).to_have_count(0)


def test_the_calculator_follows_the_modifiers(games):
    page = games(f"{ARMOR}/riot-gear/?with=more-damage-reduction(2)~resistant-to(Blunt)", viewport=PHONE)
    expect(page.locator("h1:visible")).to_contain_text("Resistant to Blunt")
    expect(figure(mitigate(page), "Damage taken")).to_have_text("3")


def test_a_kit_follows_its_wearers_size_and_grip(games):
    page = games("metaforce-house/kits/knight/", viewport=PHONE)
    page.get_by_role("link", name="Open as a loadout").click()
    expect(figure(page, "Deflection")).to_have_text("12")
    expect(page.locator(".fault")).to_have_count(0)
    page.get_by_label("Wearer's size").select_option(label="Small")
    expect(figure(page, "Deflection")).to_have_text("0")
    expect(figure(page, "Speed")).to_have_text("30 ft")
    expect(page.locator("li", has_text="Full Plate").locator(".fault")).to_contain_text("gives no benefit")
    page.get_by_label("Where: Sword").select_option(label="In one hand")
    expect(page.locator("tr", has_text="Sword")).to_contain_text("One hand, with a Complication")
    page.get_by_label("Wearer's size").select_option(label="Tiny")
    expect(page.locator("li", has_text="Sword").locator(".fault")).to_contain_text(
        "cannot be used in one hand"
    )


def test_a_kit_takes_a_hit_of_two_types(games):
    hit = mitigate(games("metaforce-house/kits/riot-officer/", viewport=PHONE))
    expect(hit.locator("[name=second_type]")).to_be_hidden()
    hit.locator("[name=second_damage]").fill("4")
    hit.locator("[name=second_type]").select_option(label="Fire")
    expect(figure(hit, "Damage taken")).to_have_text("12")
