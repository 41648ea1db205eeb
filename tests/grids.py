"""Every set of inputs of a shipped question."""

from gearbook.core.base.numbers import exact
from gearbook.core.formulas.runner.questions import limits_of
from gearbook.core.formulas.values import as_json

TRIED_UP_TO = {
    "grunt/daily-action": {"action": 12},
    "grunt/effect": {"effect": 20, "amplified": 10, "reduced": 10},
    "grunt/fatigue": {"round": 20},
    "grunt/odds": {"advantages": 5, "disadvantages": 5},
    "grunt/recovery": {"rounds": 10},
    "metaforce/armor": {"added_deflection": 10, "eased_reflex": 5},
    "metaforce/damage": {"dice": 5, "bonus": 10},
    "metaforce/mitigate": {"damage": 60, "reduction": 20},
    "metaforce/range": {"increment": 150},
    "solar-system/odds": {"dice": 5},
    "solar-system/shattering": {"pool": 7},
    "twtw/bravery": {"bravery": 5, "fear": 5},
    "twtw/muzzle-load": {"load_ap": 20},
    "twtw/reload": {"rounds": 16, "load_ap": 20},
    "twtw/scatter": {"increment": 10, "penetration": 10},
    "twtw/shot": {"damage": 40},
    "twtw/tool-price": {"cents": 500},
    "twtw/training": {"level": 5, "knowledge": 10},
    "twtw/wounds": {"damage": 60, "attack_damage": 1, "db": 1, "size": 20},
}
"""For the inputs that have no bound of their own."""


TRIED_ONLY = {
    "metaforce/mitigate": {
        f"{which}_{name}": values
        for which in ("second", "third")
        for name, values in {"damage": [0], "type": [], "reduction": [0], "resistant": [False]}.items()
    },
    "metaforce/range": {"distance": [0, 2.5, 31, 72, 91, *range(5, 601, 5)]},
    "twtw/fire": {
        "normal_ap": [0, 3],
        "cock_ap": [2],
        "snap_ap": [1],
        "snap_penalty": [3],
        "aim_ap": [4],
        "accurate": [2],
        "shot_downgrades": [0, 2],
    },
    "twtw/wounds": {"attack": ["hand-to-hand"]},
}
"""For the questions that have too many inputs to try every value of each."""


def grid(catalog, id):
    question, found = catalog.question(id), [{}]

    def values(input, earlier):
        if input.name in TRIED_ONLY.get(id, ()):
            return TRIED_ONLY[id][input.name]
        limits = limits_of(catalog.rulebook.runner, question.entry.game, input, earlier)
        if "choices" in limits:
            return as_json(limits["choices"])
        most = limits["maximum"] if "maximum" in limits else TRIED_UP_TO[id][input.name]
        least, step = limits.get("minimum", -most), limits.get("multipleOf", 1)
        return [as_json(exact(least + n * step)) for n in range((most - least) // step + 1)]

    for name, input in question.inputs.items():
        found = [
            earlier | {name: value}
            for earlier in found
            for value in [*[None] * input.may_be_unknown, *values(input, earlier)]
        ]
    return found
