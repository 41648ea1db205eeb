"""Packs that were written for the second release, each with what that release gave for it.

A key of `gives` is `ID STAT` for an entry's field or derived stat, or `QUESTION ANSWER INPUT=VALUE…`.
"""

from typing import NamedTuple


class Pack(NamedTuple):
    extends: str
    files: dict[str, str]
    gives: dict[str, object]
    schemas: dict[str, dict] | None = None


def write(project, pack, id="ours", more=""):
    project.game(id, extends=pack.extends, more=more, **(pack.schemas or {}))
    for name, text in pack.files.items():
        project.write(f"catalog/{id}/{name}.yaml", text)


def given(catalog, probe):
    id, key, *pairs = probe.split()
    if id.count("/") == 1:
        return catalog.ask(id, **dict(pair.split("=") for pair in pairs))[key]
    entry = catalog.entries[id]
    return (entry.fields | catalog.derived(entry)).get(key)


def withdrawing(*names):
    return {name: f"amends: {name}\nwithdrawn: true\n" for name in names}


PLATE = """
    name: Plate
    size: medium
    template: heavy
    deflection: 9
    enhancements: [{enhancement: deflection, by: 2}]
    """
AXE = """
    name: Axe
    size: medium
    handedness: light
    damage: [{type: sharp, die: d6}]
    enhancements: [{enhancement: damage, by: 2}]
    """
HENRY = "twtw/firearms/henry-rifle"

NEED_MIGRATING = {
    "reads helpers": Pack(
        "metaforce-house",
        {
            "weapons/axe": AXE,
            "armor/plate": PLATE,
            "derived/first-blow": "name: First blow\nfor: weapons\nvalue: main_damage\n",
            "derived/bare": "name: Bare\nbased_on: metaforce/derived/own-deflection\nhidden: false\n",
            "rules/ours": """
                name: Ours
                summary: Two reductions come to [[= ask('summed-reductions', amounts=[1, 2]).reduction]].
                order: 99
                text: |
                  See [[metaforce/derived/eased-reflex]].

                  ![[armor where added_deflection > 1]]
                """,
        },
        {
            "ours/weapons/axe first_blow": "d6+8",
            "ours/armor/plate bare": 9,
            "ours/rules/ours summary": "Two reductions come to 3.",
        },
    ),
    "amends a helper": Pack(
        "metaforce-house",
        {
            "weapons/axe": AXE,
            "derived/sharper": "# Edges count double.\namends: damage-bonus\nvalue: bonus * 2  # twice\n",
        },
        {
            "ours/weapons/axe damage_notation": "d6+10",
            "metaforce/damage notation entry=ours/weapons/axe": "d6+10",
        },
    ),
    "amends a helper that the house pack read": Pack(
        "twtw-house",
        {
            "derived/bravery-level": "amends: twtw/derived/bravery-level\nvalue: default(bravery, 1)\n",
            "mounts/nag": "name: Nag\nsize: 12\nprice: $10\n",
            "mounts/bold-nag": "name: Bold Nag\nbased_on: nag\nwith: [brave (2)]\n",
        },
        {"ours/mounts/bold-nag price": "$50.00"},
    ),
    "sets a part that is gone": Pack(
        "twtw",
        {"questions/reload": "amends: reload\nadds:\n  let:\n    start: \"'a moment, and '\"\n"},
        {
            "twtw/reload steps action=lever-action rounds=1": [
                "Lever Action takes a moment, and 2 AP for the first round, then 1 each.",
                "Loading 1 comes to 2 AP.",
            ]
        },
    ),
    "replaces the parts": Pack(
        "metaforce",
        {
            "questions/mitigate": """
                amends: mitigate
                let:
                  left: max(1, damage - reduction)  # a scratch always gets through
                  divisor: 2
                  against: "''"
                """
        },
        {"metaforce/mitigate damage damage=3 reduction=5 resistant=no": 1},
    ),
    "removes steps that are gone": Pack(
        "twtw-house",
        {"derived/kind-of-damage": "amends: kind-of-damage\nremoves: [steps]\n"},
        {f"twtw/wounds rulings entry={HENRY} size=6": []},
    ),
    "replaces an input that others now share": Pack(
        "metaforce",
        {
            "weapons/axe": AXE,
            "questions/weapon-die": "amends: weapon-die\nadds: {inputs: {bonus: {default: 1}}}\n",
        },
        {"ours/weapons/axe damage_notation": "d6+8", "metaforce/damage notation die=d6": "d6+6"},
    ),
    "has a variant of a rewritten rule": Pack(
        "metaforce-house",
        {
            "armor/plate": PLATE.replace("deflection, by", "damage-reduction, by"),
            "derived/spread": """
                name: Spread
                based_on: protection
                columns:
                  many: {value: len(group.types) > 1}
                """,
        },
        {"ours/armor/plate spread": [{"many": True}]},
    ),
    "widens a modifier": Pack(
        "twtw-house",
        {
            "modifiers/good-quality": "amends: good-quality\nwhen: value > 1\n",
            "gear/spade": "name: Our Spade\ncategory: tools\nprice: $1\n",
            "gear/gilt-spade": "name: Gilt Spade\nbased_on: spade\nwith: [good-quality (20)]\n",
        },
        {"ours/gear/gilt-spade price": "$20.00"},
    ),
    "has shields by name": Pack(
        "metaforce",
        {
            "weapons/targe": "name: Targe Buckler  # small\nsize: medium\nhandedness: light\n",
            "weapons/big-targe": "name: Big Buckler\nbased_on: targe\nsize: large\n",
        },
        {"ours/weapons/big-targe handedness": "light"},
    ),
    "has stats of gained names": Pack(
        "metaforce-house",
        {
            "weapons/axe": AXE,
            "armor/plate": PLATE,
            "derived/aim": "name: To hit\nkey: to_hit\nfor: weapons\nvalue: 3\n",
            "derived/better-aim": "name: Better\nfor: weapons\nvalue: to_hit + 1\n",
            "derived/wards": "name: Wards\nkey: defenses\nfor: armor\nvalue: 5\n",
            "derived/escort": "name: Escort\nkey: guards\nfor: kits\nvalue: 2\n",
        },
        {
            "ours/weapons/axe better_aim": 4,
            "ours/armor/plate defenses": 5,
            "metaforce-house/kits/knight guards": 2,
            "metaforce/armor total_deflection entry=ours/armor/plate": 11,
            "metaforce/mitigate damage entry=ours/armor/plate damage=4": 4,
        },
    ),
    "has a field of a gained name": Pack(
        "twtw-house",
        {
            "firearms/henry-rifle": "amends: henry-rifle\nquality: 3\n",
            "derived/finish": "name: Finish\nfor: firearms\nwhen: known(quality)\nvalue: quality * 2\n",
        },
        {f"{HENRY} own_quality": 3, f"{HENRY} finish": 6},
        {"firearms": {"properties": {"quality": {"type": "integer"}}}},
    ),
    "withdraws what a rule has come to name": Pack(
        "metaforce",
        withdrawing("enhancements/homing", "modifiers/more-homing", "rulings/counter-measures"),
        {"metaforce/range band increment=30 distance=30 roll=normal": "close"},
    ),
}

NEED_NOTHING = {
    "amends parts that both forms have": Pack(
        "metaforce",
        {"questions/mitigate": "amends: mitigate\nadds:\n  let:\n    divisor: 4\n"},
        {"metaforce/mitigate damage damage=8 reduction=0 resistant=yes": 2},
    ),
    "has a part and a field named like helpers": Pack(
        "twtw-house",
        {
            "derived/barrels": """
                name: Barrels
                for: firearms
                let:
                  has_2x: has(attributes, '2x')  # see [[derived/has-2x]]
                value: 2 if has_2x else default(firing_action, 1)
                """
        },
        {f"{HENRY} barrels": 1},
        {"firearms": {"properties": {"firing_action": {"type": "integer"}}}},
    ),
    "has a question of a gained name": Pack(
        "solar-system-house",
        {
            "questions/repair": "name: Ours?\ninputs: {days: {}}\nanswers: {cost: {value: days * 2}}\n",
            "questions/shared-inputs": "name: Also?\ninputs: {n: {}}\nanswers: {n: {value: n}}\n",
        },
        {"ours/repair cost days=2": 4, "ours/shared-inputs n n=1": 1},
    ),
    "replaces the rows of a table that has gained a key": Pack(
        "twtw",
        {
            "tables/firing": """
                amends: firing
                heavy_trigger: 2
                rows:
                  - {action: single-action, fire_ap: 1, cock_ap: 1, must_cock: true}
                  - {action: double-action, fire_ap: 3, cock_ap: 1, must_cock: false}
                  - {action: lever-action, fire_ap: 1, cock_ap: 1, must_cock: true}
                  - {action: breech-load, fire_ap: 1, cock_ap: 1, must_cock: true}
                  - {action: trapdoor, fire_ap: 1, cock_ap: 1, must_cock: true}
                  - {action: muzzle-loader, fire_ap: 1, cock_ap: 1, must_cock: true}
                  - {action: muscle, must_cock: false}
                  - {action: fan-fire, fire_ap: 1, must_cock: false}
                """
        },
        {"twtw/fire downgrades action=double-action": 2, "twtw/fire ap action=double-action": 3},
    ),
}
