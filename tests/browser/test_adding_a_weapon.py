"""From a kind's table to a new weapon in the catalog: the form, a mistake, its mending, and `apply`."""

from dataclasses import dataclass

import pytest
from playwright.sync_api import expect

import sites
from forms import BOOK, HOUSE, Form
from scratch import REPO

ARMOURY = """
Name,Category,Cost,Damage,Damage Type,Weight,Properties
Cudgel,Plain Melee,2 sp,1d4,Crushing,2,Light
Dirk,Plain Melee,3 gp,1d4,Stabbing,1,"Light, Thrown (15/45)"
Flail,War Melee,9 gp,1d8,Crushing,4,
Glaive,War Melee,18 gp,1d10,Stabbing,7,Two-Handed
Maul,War Melee,12 gp,2d6,Crushing,11,Two-Handed
Staff,Plain Melee,1 sp,1d6,Crushing,3,Two-Handed
"""


@dataclass
class Weapon:
    """`typed` has a mistake that is told beside `field`, and `mended` puts it right."""

    typed: dict
    field: str
    told: str
    mended: dict
    fields: dict


NUMBERS = {"ammo": 6, "range": 20, "penetration": 2, "damage": 10, "reduced_damage": 5, "snap_penalty": 2}
NUMBERS |= {"snap_ap": 1, "normal_ap": 2, "aim_ap": 2, "size": 8, "reliability": 3}
SHIPPED = {
    "twtw/firearms": Weapon(
        {"class": "Rifle", **{key: str(n) for key, n in NUMBERS.items()}, "reduced_damage": "15"}
        | {"attributes.0": "Cartridge", "attributes.1": "Lever Action"},
        "reduced_damage",
        "10",
        {"reduced_damage": "5"},
        {"class": "rifle", **NUMBERS, "attributes": ["cartridge", "lever-action"]},
    ),
    "metaforce/weapons": Weapon(
        {"size": "Medium", "handedness": "Two-handed", "damage.0.type": "Sharp", "damage.0.die": "d6"}
        | {"damage.1.type": "Sharp", "damage.1.die": "d6"},
        "damage.1.type",
        "This weapon already deals sharp damage",
        {"damage.1.type": "Pierce"},
        {
            "size": "medium",
            "handedness": "two-handed",
            "damage": [{"type": "sharp", "die": "d6"}, {"type": "pierce", "die": "d6"}],
        },
    ),
    "grunt/equipment": Weapon(
        {"action": "Body", "effects.0.amplifies": "damage dealt", "effects.0.by": "1d6"},
        "effects.0.by",
        "quipment never rolls dice",
        {"effects.0.by": "2"},
        {"action": "body", "effects": [{"amplifies": "damage dealt", "by": 2}]},
    ),
    "solar-system/equipment": Weapon(
        {"quality": "0", "ratings.0.value": "+1", "ratings.0.scope": "duels"},
        "ratings",
        "0",
        {"quality": "1"},
        {"quality": 1, "ratings": [{"value": 1, "scope": "duels"}]},
    ),
}


def add(page, whose, weapon):
    page.get_by_role("link", name="Add one").click()
    form = Form(page)
    expect(page.locator("#_entry .fault")).to_have_count(0)
    form.whose(whose).check()
    form.fill({"name": "Widow’s Answer", **weapon.typed})
    expect(form.faults(weapon.field).locator(".error")).to_contain_text(weapon.told)
    expect(page.get_by_role("button", name="Download it")).to_be_disabled()
    form.fill(weapon.mended)
    expect(page.locator("#_entry .fault")).to_have_count(0)
    expect(form.block).to_contain_text("Widow’s Answer")
    expect(page.locator("[data-nearest] thead a")).to_have_count(3)
    return form


def test_each_shipped_game_is_tried(shipped):
    assert {kind.split("/")[0] for kind in SHIPPED} == {g.id for g in shipped.games.values() if not g.extends}


@pytest.mark.parametrize("kind", SHIPPED)
def test_in_a_shipped_game(games, project, kind):
    game, folder = kind.split("/")
    project.copy(*(path.name for path in (REPO / "catalog").glob(f"{game}*")))
    add(games(f"{kind}/"), HOUSE, SHIPPED[kind]).apply(project)
    assert project.problems() == []
    entry = project.load().entries[f"{game}-house/{folder}/widows-answer"]
    assert entry.fields == {"name": "Widow’s Answer", **SHIPPED[kind].fields}


def test_in_an_imported_game(project, serve, visit):
    assert project.run("import", project.write("weapons.csv", ARMOURY), "keep/weapons").exit_code == 0
    sites.build(project, site := project.root / "rules")
    weapon = Weapon(
        {"category": "War Melee", "cost": "4 gp", "damage": "d6 plus", "damage_type": "Stabbing"}
        | {"weight": "2,5", "properties.0": "Thrown", "properties.0.bracket": "20/60", "source": "p. 12"},
        "damage",
        "dice",
        {"damage": "1d6+1"},
        {
            "cost": "4 gp",
            "damage": "1d6+1",
            "weight": 2.5,
            "properties": ["thrown (20/60)"],
            "source": "p. 12",
        },
    )
    page = visit(serve(site), "keep/weapons/")
    add(page, BOOK, weapon).apply(project)
    assert project.problems() == []
    assert project.load().entries["keep/weapons/widows-answer"].fields.items() >= weapon.fields.items()

    sites.build(project, site)
    page = visit(serve(site), "keep/weapons/?q=widow")
    expect(page.locator(".listing tbody tr:visible")).to_contain_text("1d6+1")
