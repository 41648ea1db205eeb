"""The questions, over their whole grids, against the rules as a player would count them out."""

import pytest

from gearbook.core.base.problems import Refused
from grids import grid


def count_wounds(damage, attack, attack_damage, db, size, kind):
    damage = max(0, damage + {"hand-to-hand": attack_damage + db, "muscle": db, "ranged": 0}[attack])
    wounds, cost = 0, size * 2 if kind == "impact" else size
    while damage >= cost:
        wounds, damage, cost = wounds + 1, damage - cost, size
    return {"wounds": wounds, "concussion": damage}


def malfunction(reliability, wrench, heroic_one, use, condition, hazard):
    if use == "improvised":
        reliability += {"new": 1, "average": 2, "old": 4}[condition]
    if use == "anticipated":
        reliability += 2 if condition == "old" else 1
    reliability += hazard
    fails = wrench == 1 and heroic_one if reliability == 1 else reliability > wrench
    return {"reliability": reliability, "fails": fails}


def reload(action, rounds, load_ap):
    usual = {
        "single-action": 2 + rounds,
        "fixed-cylinder": 2 + 2 * rounds,
        "top-break": rounds,
        "lever-action": rounds + 1,
        "breech-load": rounds,
        "trapdoor": 2 * rounds,
        "percussion": 7 * rounds,
        "cartridge": rounds,
    }
    return {"ap": load_ap * rounds if load_ap else usual[action]}


def training(level, knowledge):
    return {"weeks": level * max(1, 8 - knowledge), "tn": 3 + 2 * level, "increments": level}


def bravery(threat, bravery, fear, hit, rider_down):
    if threat == "fear":
        return fear and {"must_test": True, "tn": 3 + 2 * fear}
    tests = bravery < 2 or hit or rider_down
    return {"must_test": tests, "tn": 4 if tests else None}


def shot(result, damage, reduced_damage, both_barrels, has_2x):
    one = {"unarmored": damage, "P": damage, "A": reduced_damage, "D": 0}
    both = dict.fromkeys(("unarmored", "P"), damage + reduced_damage) | {"A": 2 * reduced_damage, "D": 0}
    return None if both_barrels and not has_2x else {"damage": (both if both_barrels else one)[result]}


def scatter(increment, penetration, result):
    lost = len(range(2, increment + 1, 2))
    return {
        "strays": increment,
        "downgrades": lost,
        "penetration_lost": lost,
        "penetration": penetration and max(0, penetration - lost),
        "result": {"unarmored": "A", "P": "A", "A": "D", "D": "D", None: None}[result],
    }


def muzzle_load(weapon, barrels, check, load_ap):
    each = load_ap or {"shotgun": 10, "rifle": 20}[weapon]
    if barrels == 1:
        return None if check else {"ap": each, "loaded": 1, "tn": None, "shots_lost": 0}
    lost = int(check == "calamity")
    ap = each if check in ("success", "calamity") else 2 * each
    return {"ap": ap, "loaded": 0 if lost else 2, "tn": 6, "shots_lost": lost}


def fire(shot, action, cocked, hammerless, normal_ap, cock_ap, **weapon):
    if action == "fan-fire" and shot != "normal":
        return None
    to_fire = {"single-action": 1, "double-action": 1, "lever-action": 2, "breech-load": 2, "muscle": 2}
    to_cock = {"single-action": 1, "lever-action": 1, "breech-load": 1, "trapdoor": 2, "muzzle-loader": 1}
    firing = 1 if action == "fan-fire" else to_fire.get(action) if normal_ap is None else normal_ap
    ready = cocked or hammerless
    cocking = 0 if ready or action not in to_cock else to_cock[action] if cock_ap is None else cock_ap
    aiming = weapon["aim_ap"] if shot == "aimed" else 0
    downgrades = 0 if action == "fan-fire" else weapon["shot_downgrades"]
    if shot == "snap":
        firing, downgrades = weapon["snap_ap"], weapon["snap_penalty"]
    elif shot == "normal" and weapon["inaccurate"] and action != "fan-fire":
        downgrades = max(downgrades, 1)
    return {
        "ap": None if None in (firing, aiming) else firing + cocking + aiming,
        "cock_ap": cocking,
        "aim_ap": aiming if shot == "aimed" else None,
        "fire_ap": firing,
        "close_downgrades": downgrades,
        "downgrades": None if downgrades is None else downgrades + (action == "double-action" and not ready),
        "upgrades": weapon["accurate"] if shot == "aimed" else None,
    }


def tool_price(quality, cents):
    times = {"standard": (1, 1), "good": (2, 4), "excellent": (10, 10)}.get(quality)
    return times and {
        key: f"${cents * n / 100:,.2f}" for key, n in zip(("least", "most"), times, strict=True)
    }


# Each question's oracle, which gives None where it is refused, and the size of its grid.
ORACLES = {
    "wounds": (count_wounds, 61 * 2 * 3 * 20 * 2),
    "malfunction": (malfunction, 12 * 12 * 2 * 3 * 3 * 4),
    "reload": (reload, 8 * 16 * 21),
    "training": (training, 5 * 11),
    "bravery": (bravery, 2 * 6 * 6 * 2 * 2),
    "shot": (shot, 4 * 861 * 2 * 2),
    "scatter": (scatter, 10 * 12 * 5),
    "muzzle-load": (muzzle_load, 2 * 2 * 4 * 21),
    "fire": (fire, 3 * 8 * 2 * 2 * 3 * 2**6),
    "tool-price": (tool_price, 5 * 500),
}


@pytest.mark.parametrize("name", ORACLES)
def test_every_answer(shipped, name):
    (oracle, size), question = ORACLES[name], shipped.question(f"twtw/{name}")
    cases = grid(shipped, question.id)
    assert len(cases) == size
    for values in cases:
        try:
            answer = shipped.ask(question.id, **values)
            answer = {key: answer[key] for key in question.answers}
        except Refused:
            answer = None
        assert answer == oracle(**values), values


def test_every_question_has_an_oracle(shipped):
    assert {id for id in shipped.questions if id.startswith("twtw/")} == {f"twtw/{name}" for name in ORACLES}


@pytest.mark.parametrize(
    ("asked", "rulings"),
    [
        ("wounds damage=12 size=6 kind=impact", ["impact-threshold"]),
        ("wounds damage=14 size=6 kind=impact", []),
        ("wounds entry=henry-rifle size=6", ["deadly-by-default"]),
        ("malfunction reliability=1 wrench=1 heroic_one=true", ["best-reliability"]),
        ("malfunction reliability=12 wrench=12 use=anticipated", ["anticipated-use", "best-reliability"]),
        ("malfunction reliability=4 wrench=3 use=improvised", []),
        ("fire action=single-action cock_ap=2", ["firing-costs"]),
        ("fire action=single-action cock_ap=1", []),
        ("fire entry=41-derringer", ["derringer"]),
        ("fire action=single-action shot=aimed", ["aimed-shots"]),
        ("bravery threat=gunshot bravery=1", []),
        ("bravery threat=fear bravery=2 fear=1", ["steady-mounts"]),
    ],
)
def test_an_answer_names_only_the_rulings_that_it_rests_on(rulings_of, asked, rulings):
    assert rulings_of("twtw", asked) == rulings


@pytest.mark.parametrize(
    ("asked", "words"),
    [
        ("wounds damage=-1 size=6 kind=impact", "0 or more"),
        ("bravery threat=fear bravery=1", "needs `fear`, the creature's level"),
        ("reload entry=41-derringer", "muzzle loading a handgun is unknown, so give `load_ap`"),
        ("muzzle-load entry=41-derringer", "muzzle loading a handgun is unknown"),
        ("muzzle-load entry=henry-rifle", "not a Muzzle Loader"),
        ("muzzle-load weapon=rifle check=success", "give `barrels=2`"),
        ("shot entry=henry-rifle result=P both_barrels=true", "only a weapon with 2x"),
        ("scatter entry=henry-rifle increment=2", "does not have Scatter"),
        (
            "tool-price quality=poor cents=109",
            "no price for poor tools; use standard, good or excellent",
        ),
    ],
)
def test_a_refusal_says_what_is_allowed(project, asked, words):
    project.game("trial", extends="twtw-house")
    name, *pairs = asked.split()
    result = project.run("ask", f"twtw/{name}", *pairs)
    assert result.exit_code == 2
    assert words in result.stderr


@pytest.mark.parametrize(
    ("asked", "id", "notes"),
    [
        ("fire action=fan-fire", "firearms/henry-rifle", ["does not list Fan Fire"]),
        ("fire action=fan-fire", "firearms/44-army", []),
        ("fire hammerless=true", "firearms/coach-gun", ["is not Hammerless"]),
        ("fire cocked=true", "firearms/hammerless-double", ["is never cocked"]),
        ("fire cock_ap=1", "muscle-weapons/sling", ["has no cost to cock"]),
        ("fire accurate=1", "firearms/henry-rifle", ["is not Accurate"]),
        (
            "fire inaccurate=true shot_downgrades=1",
            "muscle-weapons/sling",
            ["not Inaccurate", "no downgrades"],
        ),
        ("reload action=cartridge", "firearms/colt-lightning", ["is not loaded as a plain Cartridge"]),
        ("reload rounds=8", "firearms/spencer-rifle", ["holds only 7 rounds"]),
        ("reload rounds=7", "firearms/spencer-rifle", []),
        ("reload action=top-break", "firearms/colt-lightning", ["does not list Top Break"]),
        ("reload action=single-action", "firearms/walker-colt", ["is not loaded as a plain Single Action"]),
        ("muzzle-load barrels=2", "firearms/springfield-musket", ["has only 1 barrel"]),
        ("muzzle-load weapon=rifle", "firearms/farmers-fowler", ["is a shotgun, not a rifle"]),
        ("muzzle-load weapon=rifle", "firearms/sharps-cavalry", ["is not a Muzzle Loader"]),
        (
            "shot result=P both_barrels=true has_2x=true",
            "firearms/henry-rifle",
            ["cannot fire two barrels at once", "does not have the 2x attribute"],
        ),
        ("shot result=P both_barrels=true", "firearms/coach-gun", []),
        ("scatter increment=2 penetration=2", "firearms/henry-rifle", ["does not have Scatter"]),
        ("training level=2 knowledge=3", "mounts/cavalry-horse", ["already has level 2"]),
        ("training level=2 knowledge=3", "mounts/cow-pony", []),
        ("wounds size=6 db=2", "firearms/henry-rifle", ["no DB is added"]),
        ("wounds size=6 db=2", "muscle-weapons/hunting-bow", []),
        ("wounds size=6 attack_damage=2", "muscle-weapons/hunting-bow", ["is a ranged weapon"]),
        ("wounds size=6 attack=muscle db=2", "firearms/henry-rifle", ["does not have Muscle"]),
        ("wounds size=6 attack=ranged", "muscle-weapons/sling", ["has Muscle"]),
        ("wounds size=6 attack=ranged", "hand-weapons/tomahawk", ["only hand to hand"]),
        ("wounds size=6 kind=deadly", "hand-weapons/axe-handle", ["deals impact damage, not deadly"]),
    ],
)
def test_what_an_entry_cannot_do_is_answered_with_a_note(shipped, asked, id, notes):
    (name, *pairs), (kind, slug) = asked.split(), id.split("/")
    entry = shipped.entries.find("twtw-house", [kind], slug)
    answer = shipped.ask(f"twtw/{name}", entry=entry.id, **dict(pair.split("=") for pair in pairs))
    assert all(words in note for words, note in zip(notes, answer.get("notes", []), strict=True))


@pytest.mark.parametrize(
    ("id", "added", "left_out", "wounds"),
    [
        ("hand-weapons/axe-handle", {"attack_damage": 6, "db": 2}, "the attack's own damage and the DB", 1),
        ("muscle-weapons/hunting-bow", {"db": 5}, "the DB", 2),
    ],
)
def test_wounds_say_what_a_weapons_own_damage_leaves_out(shipped, id, added, left_out, wounds):
    asked = {"entry": f"twtw-house/{id}", "size": 6}
    alone = shipped.ask("twtw/wounds", **asked)
    assert alone["steps"][0].endswith(f"leaves out {left_out}.")
    assert (alone["wounds"], shipped.ask("twtw/wounds", **asked, **added)["wounds"]) == (wounds - 1, wounds)
    assert shipped.derived(shipped.entries[asked["entry"]])["adds_to_damage"] == left_out


@pytest.mark.parametrize(
    ("id", "total"),
    [
        ("twtw/firearms/henry-rifle", 12),
        ("twtw-house/muscle-weapons/hunting-bow", 7 + 3),
        ("twtw-house/hand-weapons/cavalry-saber", 8 + 2 + 3),
    ],
)
def test_a_db_needs_muscle_or_a_hand_and_an_attacks_damage_needs_a_hand(shipped, id, total):
    assert shipped.ask("twtw/wounds", entry=id, size=20, attack_damage=2, db=3)["concussion"] == total


@pytest.mark.parametrize(
    ("gun", "shot", "ap", "close", "beyond", "upgrades"),
    [
        ("twtw/firearms/41-derringer", "normal", 2, 1, 1, None),
        ("twtw/firearms/41-derringer", "aimed", 4, 1, 1, 0),
        ("twtw-house/firearms/sawed-off-coach-gun", "normal", 3, 1, 1, None),
        ("twtw-house/firearms/sawed-off-coach-gun", "aimed", 5, 0, 0, 0),
        ("twtw/firearms/sharps-long-rifle", "snap", 2, 4, 4, None),
        ("twtw/firearms/sharps-long-rifle", "normal", 3, 0, 0, None),
        ("twtw/firearms/sharps-long-rifle", "aimed", 6, 0, 0, 2),
        ("twtw/firearms/colt-lightning", "snap", 0, 1, 2, None),
        ("twtw-house/muscle-weapons/hunting-bow", "aimed", 4, 0, 0, 0),
    ],
)
def test_a_weapons_snap_normal_and_aimed_shots(shipped, gun, shot, ap, close, beyond, upgrades):
    answer = shipped.ask("twtw/fire", entry=gun, shot=shot)
    keys = ("ap", "close_downgrades", "downgrades", "upgrades", "notes")
    assert [answer[key] for key in keys] == [ap, close, beyond, upgrades, []]


def test_the_book_alone_gives_the_derringer_its_downgrade(shipped):
    assert shipped.source_only.ask("twtw/fire", entry="41-derringer")["downgrades"] == 1


def test_a_stat_that_the_source_lacks_is_named(shipped):
    with pytest.raises(Refused, match="henry-rifle has no `damage`"):
        shipped.source_only.ask("twtw/wounds", entry="henry-rifle", size=6)
    with pytest.raises(Refused, match="Henry Rifle has no shot attribute"):
        shipped.source_only.ask("twtw/reload", entry="henry-rifle")


@pytest.mark.parametrize(
    ("id", "stats"),
    [
        ("twtw/firearms/44-army", {"reload_ap": 36, "loose_powder_reload_ap": 48, "fan_fire_ap": 1}),
        ("twtw/firearms/walker-colt", {"reload_ap": 42, "cock_and_fire_ap": 2, "fan_fire_ap": None}),
        ("twtw/firearms/colt-single-action-army", {"reload_ap": 8, "speed_load_ap": None}),
        ("twtw/firearms/colt-lightning", {"reload_ap": 14, "cocking_ap": 0, "cock_and_fire_ap": 1}),
        ("twtw/firearms/smith-wesson-schofield", {"reload_ap": 6, "speed_load_ap": 2}),
        ("twtw/firearms/41-derringer", {"reload_ap": None}),
        ("twtw/firearms/henry-rifle", {"reload_ap": 17, "cock_and_fire_ap": 3, "in_other_gauges": None}),
        ("twtw/firearms/springfield-musket", {"reload_ap": 20}),
        ("twtw/firearms/springfield-trapdoor", {"reload_ap": 2, "cocking_ap": 2}),
        ("twtw/firearms/sharps-long-rifle", {"reload_ap": 3}),
        ("twtw-house/firearms/hammerless-double", {"cocking_ap": 0, "cock_and_fire_ap": 2, "reload_ap": 2}),
        ("twtw-house/firearms/farmers-fowler", {"reload_ap": 20}),
        ("twtw-house/muscle-weapons/hunting-bow", {"fire_ap": 2, "reload_ap": 2}),
        ("twtw-house/hand-weapons/axe-handle", {"damage_kind": "impact", "unarmed_advantage": 3}),
        ("twtw-house/mounts/cavalry-horse", {"steady_under_fire": True, "next_training_tn": 9}),
        ("twtw-house/mounts/mule", {"steady_under_fire": False, "next_training_tn": 5}),
        ("twtw/attributes/fixed-cylinder", {"first_round_ap": 4, "later_round_ap": 2, "fire_ap": None}),
        ("twtw/gear/snowshoes", {"prices_by_quality": None}),
    ],
)
def test_derived_stats(shipped, id, stats):
    derived = shipped.derived(shipped.entries[id])
    assert {key: derived.get(key) for key in stats} == stats


def test_derived_tables(shipped):
    def rows(id, stat):
        return [tuple(row.values()) for row in shipped.derived(shipped.entries[id])[stat]]

    coach = "twtw-house/firearms/coach-gun"
    assert [row[1:] for row in rows(coach, "wounds_dealt")] == [(16, 2, 4), (8, 1, 2), (24, 4, 0), (16, 2, 4)]
    assert rows(coach, "scatter_by_range")[:4] == [(8, 1, 0, 2), (16, 2, 1, 1), (24, 3, 1, 1), (32, 4, 2, 0)]
    assert rows(coach, "in_other_gauges")[0] == (10, 3, 18, 9)
    winchester = "twtw/firearms/winchester-model-1873"
    assert rows(winchester, "in_pistol_calibers") == [("Colt Single Action Army", 2, 12, 6)]
    prices = rows("twtw/gear/mining-pickaxe", "prices_by_quality")
    assert prices == [("good", "$1.70", "$3.40"), ("excellent", "$8.50", "$8.50")]


def test_a_gun_answers_as_its_derived_stats_do(shipped):
    guns = [entry for entry in shipped.entries.values() if entry.kind == "firearms"]
    for gun in guns:
        derived = shipped.derived(gun)
        assert shipped.ask("twtw/fire", entry=gun.id)["ap"] == derived["cock_and_fire_ap"]
        assert (
            shipped.ask("twtw/wounds", entry=gun.id, size=6)["wounds"] == derived["wounds_dealt"][0]["wounds"]
        )
        if gun.slug != "41-derringer":
            assert shipped.ask("twtw/reload", entry=gun.id)["ap"] == derived["reload_ap"]
    assert len(guns) > 15


@pytest.mark.parametrize(
    ("lines", "ap"),
    [
        ("class: handgun\nattributes: [cartridge, double-action]", 20),
        ("class: handgun\nattributes: [percussion, single-action, top-break]", 140),
        ("class: handgun\nattributes: [cartridge, top-break]\nload_ap: 3", 60),
        ("class: rifle\nattributes: [percussion]", None),
        ("class: rifle\nattributes: [lever-action]", None),
    ],
)
def test_which_loading_cost_applies_to_a_gun_past_the_questions_range(project, lines, ap):
    project.game("trial", extends="twtw")
    project.write("catalog/trial/firearms/gun.yaml", f"name: Gun\nammo: 20\nincomplete: true\n{lines}\n")
    assert project.json("show", "trial/firearms/gun")["derived"].get("reload_ap") == ap
