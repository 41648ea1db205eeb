"""One set of cases holds Python and the browser's JavaScript to the same values and sentences."""

import json
import random
import re
import subprocess
from collections import Counter
from fractions import Fraction
from itertools import combinations
from pathlib import Path

import pytest

import delve
import forged
import generated
import kitted
import valued
from gearbook.core.base.amounts import parse_amount
from gearbook.core.base.dice import parse_dice
from gearbook.core.base.ordering import name_key
from gearbook.core.base.problems import Malformed, Misfire, Refused
from gearbook.core.base.words import capitalised
from gearbook.core.checks import maximums
from gearbook.core.formulas.rulebook import Rulebook
from gearbook.core.formulas.rules import BROKEN, Check
from gearbook.core.formulas.runner import questions
from gearbook.core.formulas.unknowns import Unknown
from gearbook.core.formulas.values import ABSENT, Record, as_json, to_text
from gearbook.core.reading.scalars import meaning
from gearbook.core.schema.shapes import Shape, type_of
from gearbook.display.entries import WordedView, WordedViews
from gearbook.display.values import present
from gearbook.display.workings import traces
from gearbook_site.browser.calculators import Calculators
from gearbook_site.browser.kits import link
from gearbook_site.browser.rule_roots import for_loadouts, for_modifiers
from gearbook_site.browser.rules_json import Roots, RulesWriter, blank_entry
from gearbook_site.browser.shapes_json import notes, shape_to_json
from gearbook_site.settings import Settings
from gearbook_site.site import Site
from grids import grid
from scratch import Project

UNITS = {
    "coin": {"gp": 1, "pp": 10, "sp": "1/10"},
    "dollars": {"$": 1},
    "weight": {"lb": 1, "oz": "1/16"},
}


def assert_same(sort, rules, cases):
    """Each case is what JavaScript is given, and what Python made of it."""
    given = json.dumps({"sort": sort, "rules": rules.whole(), "cases": [case for case, _ in cases]})
    script = Path(__file__).with_name("twin.mjs")
    done = subprocess.run(["node", script], input=given, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 0, done.stderr
    pairs = zip(cases, json.loads(done.stdout), strict=True)
    for (case, ours), theirs in pairs:
        assert json.dumps(ours) == json.dumps(theirs), case


def rules_of(catalog, game, rules=()):
    return RulesWriter(WordedView(catalog), game, Roots([*rules]))


def lack_in_brief(lack):
    """The browser words it for a player, so only whose field it is can be compared, or else its cause."""
    if lack.entry and (found := re.fullmatch("has no `(.*)`", lack.reason)):
        return f"{'part of ' if lack.is_of_part else ''}{lack.entry.id} has no {found[1]}"
    return lack.cause


def exactly(value):
    if isinstance(value, Unknown):
        least, most = (None if isinstance(each, float) else str(each) for each in (value.least, value.most))
        lacks = [*dict.fromkeys(map(lack_in_brief, value.lacks))]
        return {"lacks": lacks, "holds": value.holds, "least": least, "most": most}
    if isinstance(value, Record):
        return {key: exactly(inner) for key, inner in value.values.items()}
    if isinstance(value, list):
        return [*map(exactly, value)]
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, int | Fraction):
        return f"Fraction {value}"
    return f"{'String' if isinstance(value, str) else type(value).__name__} {to_text(value)}"


def outcome_of(ours):
    if ours == "misfire":
        return ours
    return "unknown" if isinstance(ours[0], dict) and "lacks" in ours[0] else "value"


def of_stats(catalog, game):
    """Even the count of steps is the same, so a limit is passed in both or in neither."""
    runner, cases = Rulebook(catalog.entries, catalog.rulebook.library).runner, []
    stats = {
        s: None for (base, _), of in runner.stats.items() if base is game for s in of.values() if s.entry
    }
    rules = rules_of(catalog, game, stats)
    for entry in (entry for entry in catalog.entries.values() if entry.game.base is game):
        for stat in (
            stat for stat in runner.stats_of(entry).values() if stat.entry and stat.tree is not BROKEN
        ):
            try:
                run = runner.start(stat, entry.game, entry, {})
                ours = [exactly(run.unknown or run.value), run.steps, run.cost]
            except Misfire:
                ours = "misfire"
            case = {"game": entry.game.id, "id": stat.entry.id, "entry": rules.entry(entry)}
            cases.append((case | {"text": stat.entry.documents[0].source.text}, ours))
    return rules, cases


def test_generated_formulas(project):
    delve.write(project)
    chance = random.Random(11)
    for number in range(2500):
        steps = [{"say": generated.sentence(chance)}] * (number % 3 == 0)
        value = 1 if steps else generated.formula(chance)
        project.write(
            f"catalog/delve/derived/f{number}.yaml",
            {"name": "F", "for": "gear", "value": value, "steps": steps},
        )
    catalog = project.load()
    rules, cases = of_stats(catalog, catalog.games["delve"])
    outcomes = Counter(outcome_of(ours) for _, ours in cases)
    assert min(outcomes[each] for each in ("value", "unknown", "misfire")) > 500
    assert_same("stat", rules, cases)


def unknown(*lacks, holds=None, least=None, most=None):
    return {"lacks": [f"vale/{lack}" for lack in lacks], "holds": holds, "least": least, "most": most}


NO_WEIGHT, NO_PRICE = "gear/zither has no weight", "gear/zither has no price"
HEAP = (NO_WEIGHT, "gear/potion-10 has no weight")
CONTRACT = [
    # Sentences
    ("gear/zither", {"value": 1, "steps": [{"say": "{weight} lb, {1 / 0}"}]}, "Fraction 1"),
    # Yes or no
    ("gear/zither", "weight > 5 or carries > 100", True),
    ("gear/zither", "carries > 100 or weight > 5", True),
    ("gear/zither", "weight > 5 and carries < 100", False),
    ("gear/zither", "not (weight > 5 and false)", True),
    ("gear/zither", "1 if weight or true else 2", "Fraction 1"),
    ("gear/zither", "weight or 3", unknown(NO_WEIGHT, holds=True)),
    ("gear/zither", "(weight or 3) + 1", unknown(NO_WEIGHT)),
    ("gear/zither", "weight > 5 or price > 1", unknown(NO_WEIGHT, NO_PRICE)),
    ("gear/zither", "weight > 5 and 1 / 0 > 1", unknown(NO_WEIGHT)),
    ("gear/zither", "any([weight > 5, carries > 5])", True),
    ("gear/zither", "all(x > 5 for x in [carries, 1] if weight > 1)", unknown(NO_WEIGHT)),
    ("gear/zither", "all(x > 0 for x in [carries, 1] if weight > 1)", True),
    ("gear/zither", "weight < carries < 5", False),
    ("gear/epee", "edges[0].plus", {**unknown(), "lacks": ["part of vale/gear/epee has no plus"]}),
    # Totals
    ("bags/heap", "total_weight", unknown(*HEAP, least="33")),
    ("bags/heap", "40 - total_weight * 2", unknown(*HEAP, most="-26")),
    ("bags/heap", "[total_weight > 32, total_weight >= 33, total_weight == 1]", [True, True, False]),
    ("bags/heap", "total_weight > 33", unknown(*HEAP)),
    ("bags/heap", "total_weight_at_least", "Fraction 33"),
    ("bags/heap", "total_luck > -9", unknown("gear/zither has no luck", "gear/potion-10 has no luck")),
    ("bags/heap", "total_bulk", "Fraction 6"),
    ("bags/heap", "sum([1, total_weight]) > 0", unknown(*HEAP)),
    # Absence
    ("gear/zither", "[not known(price), default(weight, 2)]", [True, "Fraction 2"]),
    # Dice
    ("gear/epee", "[damage == '1d6', damage == '1d4+1', damage == dice('d6')]", [True, False, True]),
    ("gear/potion-10", "[damage > '2d6', '10d12' > '2d6', damage < 26]", [True, True, True]),
    ("gear/epee", "[damage + 1, damage * 2, damage.max]", ["Dice d6+1", "Dice d6x2", "Fraction 6"]),
    ("gear/epee", "damage + ' fire'", "String d6 fire"),
    ("gear/epee", "[split(damage, 'd')[1], 'd' in damage]", ["String 6", True]),
    ("gear/epee", "row('elements', die=damage).type", "String fire"),
    ("gear/epee", "row('elements', die='1d6').type", "String acid"),
    # More dice
    ("gear/potion-2", "[damage.mean, damage - 1]", ["Fraction 63", "Dice 6d6x3-1"]),
    ("gear/flail", "[damage == '2d6+1', damage + dice('1d')]", [True, "Dice 3d+1"]),
    ("gear/flail", "dice('3D').max", "Fraction 18"),
    # Amounts
    ("gear/epee", "[price > '1 gp', price < rumour]", [True, True]),
    ("gear/shard", "[weight * 3, price]", ["Fraction 10", "Fraction 1/2"]),
    ("gear/flail", {"value": "price / 3", "steps": [{"say": "{price / 3:money}"}]}, "Fraction 2/3"),
    # Containers
    ("bags/sack", "total_weight", "Fraction 21"),
    ("bags/parcel", "total_weight", "Fraction 20"),
    # Names
    ("gear/epee", "[name < 'Flail', 'Potion 2' < 'Potion 10', 'Sword -1' < 'Sword +1']", [True, True, True]),
    # Limits
    ("gear/epee", "len(rolls(list(1 / (n + 10 ** 40) for n in range(1, 100)), 3))", "misfire"),
    ("gear/zither", "weight > 1 or 10 ** 200 > 1", "misfire"),
]


def test_each_row_of_the_contract(project):
    valued.write(project)
    for number, (id, formula, _) in enumerate(CONTRACT):
        rule = formula if isinstance(formula, dict) else {"value": formula}
        only = {"name": "F", "for": id.split("/")[0], "when": f"entry == '{id}'"}
        project.write(f"catalog/vale/derived/f{number}.yaml", only | rule)
    catalog = project.load()
    rules, cases = of_stats(catalog, catalog.games["vale"])
    found = {(case["id"], case["entry"]["id"]): ours for case, ours in cases}
    results = [found[f"vale/derived/f{number}", f"vale/{row[0]}"] for number, row in enumerate(CONTRACT)]
    assert [ours if ours == "misfire" else ours[0] for ours in results] == [row[2] for row in CONTRACT]
    said = [step for ours in results if ours != "misfire" for step in ours[1]]
    assert said == ["Unknown lb, unknown", "6 sp 6⅔ cp"]
    assert_same("stat", rules, cases)


def test_one_set_of_rates_holds_under_a_pack(project):
    valued.write(project)
    rule = {"name": "F", "for": "gear", "value": "price < rumour", "steps": [{"say": "{price:money}"}]}
    project.write("catalog/vale/derived/f.yaml", rule)
    catalog = project.load().with_pack("lean")
    rules, cases = of_stats(catalog, catalog.games["vale"])
    assert next(ours[1] for case, ours in cases if case["entry"]["name"] == "Épée") == ["15 sp"]
    assert_same("stat", rules, cases)


PART_KNOWN = {
    "N": [
        *["0", "2", "-3", "0.5", "21", "33"],
        *["weight", "price", "total_weight", "total_weight", "total_luck", "total_weight_at_least"] * 2,
        *["(N + N)", "(N - N)", "(N * N)", "(N / N)", "(-N)", "(N or N)", "(N and N)", "(N if B else N)"],
        *["(N - total_weight)", "(total_weight * N)", "(total_weight or N)", "(N + total_price)"],
        *["default(N, N)", "min(N, N)", "sum(x.weight for x in L)", "D.mean", "len(L)"],
    ],
    "B": [
        *["true", "false", "holds", "(not B)", "known(N)", "(N < N <= N)", "any([B, B])", "all([B, B])"],
        *["(N < N)", "(N <= N)", "(N > N)", "(N >= N)", "(N == N)", "(N != N)", "(B and B)", "(B or B)"] * 2,
        *["any(x.weight > N for x in L if B)", "all(x.price < N for x in L if x.weight > N)"],
        *["(D < D)", "(D == D)", "(D >= N)", "(D > '2d')", "(D != '1d6')", "(D == N)"],
    ],
    "L": ["contents", "entries('gear')", "[x for x in L if x.weight > N]", "sorted(L, by='weight')"],
    "D": [
        *["entry('gear/epee').damage", "entry('gear/flail').damage", "entry('gear/zither').damage"],
        *["dice('3D')", "dice('6d6x3')", "(D + D)", "(D - N)", "(D * N)", "max(D, D)", "unique([D, D])[-1]"],
    ],
}


def test_generated_formulas_on_what_is_partly_known(project):
    valued.write(project)
    chance = random.Random(13)
    for number in range(1200):
        value = generated.formula(chance, chance.choice("NNNBBBLD"), 1 + number % 3, PART_KNOWN)
        project.write(f"catalog/vale/derived/f{number}.yaml", {"name": "F", "for": "bags", "value": value})
    catalog = project.load()
    rules, cases = of_stats(catalog, catalog.games["vale"])
    unknowns = [ours[0] for _, ours in cases if outcome_of(ours) == "unknown"]
    assert 500 < len(unknowns) < len(cases) - 500
    assert all(sum(each[key] is not None for each in unknowns) > 3 for key in ("holds", "least", "most"))
    assert sum(len(each["lacks"]) > 1 for each in unknowns) > 100
    assert_same("stat", rules, cases)


def test_generated_checks_have_the_same_verdicts(project):
    valued.write(project)
    chance = random.Random(17)

    def condition():
        return generated.formula(chance, "B", 2, PART_KNOWN)

    for number in range(400):
        said = "{" + generated.formula(chance, "N", 1, PART_KNOWN) + "}"
        check = {"name": f"C{number}", "for": "bags", "when": condition(), "message": said, "help": "mend it"}
        if number % 2:
            check["each"] = f"thing in contents if thing.weight > 2 or {condition()}"
        if number % 3 == 0:
            check["cases"] = [{"when": condition(), "message": f"case {n}"} for n in range(2)]
        project.write(f"catalog/vale/checks/c{number}.yaml", check | {"fails": {"name": "A"}})
    catalog = project.load()
    game, runner = catalog.games["vale"], Rulebook(catalog.entries, catalog.rulebook.library).runner
    bags = game.schemas["bags"]
    rules, cases = RulesWriter(WordedView(catalog), game, Roots(edited=[blank_entry(game, "bags", bags)])), []
    checks = [each for each in catalog.rulebook.library.applied[game, bags.file] if isinstance(each, Check)]
    for bag in (entry for entry in catalog.entries.values() if entry.kind == "bags"):
        for check in (check for check in checks if check.tree is not BROKEN):
            try:
                run = runner.start(check, game, bag, {})
                ours = exactly(run.unknown) if run.unknown else [each.values["message"] for each in run.value]
            except Misfire:
                ours = "misfire"
            case = {"game": "vale", "id": check.entry.name, "text": check.entry.documents[0].source.text}
            cases.append((case | {"entry": rules.entry(bag)}, ours))
    verdicts = Counter((type(ours), bool(ours)) for _, ours in cases)
    assert min(verdicts[each] for each in ((list, True), (list, False), (dict, True))) > 100
    assert_same("verdict", rules, cases)


each_game = pytest.mark.parametrize("id", ["grunt", "metaforce", "solar-system", "twtw"])


@each_game
def test_every_shipped_stat(shipped, id):
    assert_same("stat", *of_stats(shipped, shipped.games[id]))


def shown(catalog, question, given):
    try:
        answer = catalog.ask(question.id, **given)
    except Refused as refused:
        return str(refused)
    figures = [
        [
            shape.get("title"),
            (capitalised if isinstance(answer[key], str) else str)(present(answer[key], shape).text),
        ]
        for key, shape in question.answers.items()
        if answer[key] is not None
    ]
    return {"figures": figures, "steps": answer["steps"], "rulings": answer["rulings"]}


@each_game
def test_every_shipped_question(shipped, id):
    game, chance, cases = shipped.games[id], random.Random(3), []
    asked = [question for question in shipped.questions.values() if question.entry.game is game]
    rules, calculators = rules_of(shipped, game, asked), Calculators(WordedView(shipped))
    for question in asked:
        start, every = {"question": question.entry.id, "game": id}, grid(shipped, question.id)
        for given in as_json(chance.sample(every, min(len(every), 300))):
            cases.append(({"start": start, "given": given}, shown(shipped, question, given)))
    for entry in (entry for entry in shipped.entries.values() if entry.game.base is game):
        for calculator in (each for each in calculators.on(entry) if each.given):
            question, start = calculator.question, json.loads(calculator.start)
            rules.entry(entry)
            # What the entry does not give is left out, or else the least that it can be.
            least = next(case for case, _ in cases if case["start"]["question"] == question.entry.id)["given"]
            given = {
                name: 1 if name == "lost" else None if input.optional else least[name]
                for name, input in question.inputs.items()
                if entry.kind not in input.sources
            }
            cases.append(
                ({"start": start, "given": given}, shown(shipped, question, given | {"entry": entry.id}))
            )
    assert_same("question", rules, cases)


def test_a_loadout_and_a_ready_made_kit_obey_one_rule(project):
    kitted.write(project)
    chance, things = random.Random(7), ["pike", "chalk", "mail", "mule", "dart", "pony", "sack"]
    for number in range(300):
        worn, contents = (
            [f"{name} ({chance.choice([1, 2, 30])})" for name in chance.sample(among, chance.randint(0, 3))]
            for among in (things[:4], things)
        )
        chosen = {"strength": chance.randint(3, 18), "size": "small", "purse": "3 gp 2 sp", "vows": ["poor"]}
        chosen |= {"past": [{"year": 3}], "brave": True, "knack": "bulky"}
        fields = {key: value for key, value in chosen.items() if chance.random() < 0.6}
        fields |= {"name": f"K{number}", "worn": worn, "contents": contents}
        project.write(f"catalog/delve/kits/k{number}.yaml", fields)
    rules, cases = of_kits(project.load(), "delve")
    assert len({message[:9] for _, (_, faults, _) in cases for message, _ in faults}) > 4
    assert_same("kit", rules, cases)


def test_a_loadout_adds_up_containers_defaults_and_bundles_at_any_depth(project):
    valued.write(project)
    for depth in range(260):
        inner = f"box-{depth - 1}" if depth else "shard (3)"
        box = {"name": f"Box {depth}", "holds": True, "weight": 0.1, "contents": [inner]}
        project.write(f"catalog/vale/bags/box-{depth}.yaml", box)
    chance = random.Random(19)
    things = ["epee", "flail", "zither", "shard", "sack", "parcel", "heap", "purse", "mule", "ox", "box-259"]
    for number in range(150):
        contents = [
            f"{name} ({chance.choice([1, 3])})" for name in chance.sample(things, chance.randint(1, 3))
        ]
        might = {"might": chance.choice([3, 12, 99])} if number % 5 else {}
        project.write(
            f"catalog/vale/kits/k{number}.yaml", {"name": f"K{number}", "contents": contents} | might
        )
    project.write("catalog/vale/kits/deep.yaml", "name: Deep\nmight: 12\ncontents: [box-259]\n")
    rules, cases = of_kits(project.load(), "vale")
    assert cases[0][1][0] == [["spare", "0 lb"]]
    messages = {message for _, (_, faults, _) in cases for message, _ in faults}
    assert "this is unknown lb too heavy for Might 3" in messages
    assert len({name for _, (_, _, skipped) in cases for name in skipped}) == 3
    assert_same("kit", rules, cases)


def findings_of(catalog, entry):
    """Each check that it fails, with what that finds."""
    outcomes = catalog.rulebook.outcomes(entry)
    return [(rule, run.value) for rule, run in outcomes if not isinstance(run, Misfire) and run.value]


def of_kits(catalog, game):
    """Each ready-made kit's stats, its faults, and the rules that stay undecided."""
    cases = []
    for kit in (entry for entry in catalog.entries.values() if entry.kind == "kits"):
        shapes = {stat.name: stat.shape for stat in catalog.stats(kit.game, "kits") if stat.entry}
        derived = catalog.derived(kit).items()
        stats = [
            [key, present(raw, shapes[key]).text] for key, raw in derived if key in shapes and key != "grips"
        ]
        faults = []
        for _, found in findings_of(catalog, kit):
            for finding in found:
                (field, *place), message = finding.values["at"] or [None], finding.values["message"]
                held = catalog.rulebook.runner.field(kit, field)[place[0]].entry.id if place else field
                faults.append([message, held])
        skipped = [rule.entry.name for rule, run in catalog.rulebook.outcomes(kit) if run.unknown]
        for outcome in maximums.outcomes(kit, catalog.entries):
            if isinstance(outcome, Unknown):
                skipped.append("the limit on Contents")
        cases.append(({"game": game, "link": link(catalog, kit)}, [stats, sorted(faults), sorted(skipped)]))
    return for_loadouts(WordedView(catalog), catalog.games[game]), cases


def of_variants(project, game, lists):
    """Each `(base, ticks)` as a variant: what its page shows, and the rules that it breaks."""
    for number, (base, ticks) in enumerate(lists):
        names = [f"{name} ({value})" if value else name for name, value in ticks]
        project.write(f"catalog/{base.rpartition('/')[0]}/v{number}.yaml", {"based_on": base, "with": names})
    catalog, cases = project.load(), []
    assert [problem for problem in catalog.errors if "/modifiers/" in problem.file] == []
    view = Site(catalog, Settings()).choices.usual[catalog.games[game]].view
    for number, (base, ticks) in enumerate(lists):
        variant = catalog.entries[f"{base.rpartition('/')[0]}/v{number}"]
        checks = [(check.entry.slug, found) for check, found in findings_of(catalog, variant)]
        rules = {problem.rule for problem in catalog.errors if problem.file == f"catalog/{variant.id}.yaml"}
        ours = (
            "refused"
            if "with" in variant.faulty
            else {
                "name": variant.name,
                "stats": [[fact.label, fact.value.text] for fact in view.stats(variant)],
                "numbers": [
                    str(catalog.rulebook.runner.field(variant, key)) if key in variant.fields else None
                    for key in ("weight", "price")
                ],
                "checks": sorted(each.values["message"] for _, found in checks for each in found),
                "bounds": bool(rules - OF_TRAITS - dict(checks).keys()),
                "traits": bool(rules & OF_TRAITS),
            }
        )
        cases.append(({"id": base, "ticks": ticks}, ours))
    return for_modifiers(view, catalog.games[game]), cases


OF_TRAITS = {"excluded-pair", "missing-requirement"}


def test_ticked_modifiers_give_what_a_variant_with_them_has(project):
    forged.write(project)
    chance, values = (
        random.Random(9),
        {"plus": ["1", "−2", "+3.0", "4"], "runed": ["1d6"], "named": ["Old Ash"]},
    )
    lists = [("delve/sacks/sack", [["stuffed", ""]]), ("delve/ammo/dart", [["bulk", ""]])]
    for _ in range(500):
        names = chance.sample([*forged.MODIFIERS, "good"], chance.randint(1, 4))
        base = chance.choice(["pike", "pike", "pike", "chalk", "mail", "mule"])
        lists.append(
            (f"delve/gear/{base}", [[name, chance.choice(values.get(name, [""]))] for name in names])
        )
    rules, cases = of_variants(project, "delve", lists)
    taken = [ours for _, ours in cases if ours != "refused"]
    assert 150 < len(taken) < 400
    assert all(3 < sum(bool(ours[key]) for ours in taken) < 150 for key in ("checks", "traits", "bounds"))
    assert_same("modified", rules, cases)


def test_modifiers_that_ask_for_a_value_or_are_taken_again(project):
    valued.write(project)
    values = {
        "resistant": ["fire", "Fire", "cold", "air", "mud", ""],
        "hollowed": ["1", "1/3", "9", "0", "7.5", "x", "2 pounds", "2 kg"],
        "honed": ["", "1", "2", "+2", "4", "1.5"],
        "flaming": ["1d", "d6", "2d4x2", "hot", "+1D6 − 1"],
        "tied": ["ox", "vale/beasts/ox", "Mule", "cat"],
    }
    lists = [("vale/gear/shard", [["triple", ""]]), ("vale/bags/sack", [["lined", ""]])]
    for name in ("honed", "flaming", "resistant"):
        lists += [
            ("vale/gear/epee", [[name, one], [name, other]]) for one, other in combinations(values[name], 2)
        ]
    chance = random.Random(23)
    for _ in range(400):
        names = chance.choices([*values, "resistant", "third", "third", "triple"], k=chance.randint(1, 3))
        base = chance.choice(["epee", "flail", "shard", "zither", "potion-2"])
        lists.append((f"vale/gear/{base}", [[name, chance.choice(values.get(name, [""]))] for name in names]))
    rules, cases = of_variants(project, "vale", lists)
    assert cases[0][1]["numbers"] == ["10", "3/2"]
    assert 100 < sum(ours == "refused" for _, ours in cases) < 300
    assert_same("modified", rules, cases)


@each_game
def test_every_shipped_entry_is_read_and_shown_alike(project, shipped, id):
    """Any of its fields might be one that a modifier changes."""
    widest = max((g for g in shipped.games.values() if g.base.id == id), key=lambda g: len(g.lineage))
    project.game("ours", extends=widest.id)
    kinds = widest.equipment
    project.write(
        "catalog/ours/modifiers/plain.yaml", {"name": "Plain", "for": kinds, "sets": {"name": "name"}}
    )
    catalog = project.load()
    view = Site(catalog, Settings()).choices.usual[catalog.games[id]].view
    cases = [
        (
            {"id": entry.id},
            [[f.label, f.value.text] for f in view.stats(entry) if f.key not in ("needs", "takes")],
        )
        for entry in catalog.entries.values()
        if entry.game.base.id == id and entry.kind in kinds
    ]
    assert cases
    assert_same("retyped", for_modifiers(view, catalog.games[id]), cases)


INPUTS = {
    "count": {"type": "number"},
    "cost": {"type": "string", "x-measure": "coin"},
    "load": {"measure": "weight"},
    "range": {"type": "integer", "unit": "ft"},
    "time": {"type": "integer", "unit": "AP", "minimum": 0, "labels": {"0": "Free"}},
    "reach": {"enum": [5, 10], "unit": "ft"},
    "odds": {"format": "chance", "minimum": 0, "maximum": 1},
    "roll": {"format": "dice"},
    "die": {"format": "dice", "enum": ["d6", "2d6-1"]},
    "grip": {"enum": ["one", "two", "off"], "labels": {"one": "Main hand", "two": "Off", "off": "Off hand"}},
    "aimed": {"type": "boolean", "labels": {"true": "With care", "false": "From the hip"}},
    "tool": {"choices": "entries('gear')"},
}


@pytest.fixture(scope="module")
def mint(tmp_path_factory):
    """A game with three measures, and a question that has every sort of input."""
    project = Project(tmp_path_factory.mktemp("mint"))
    project.game("mint", more=f"units: {json.dumps(UNITS)}\n", gear={"type": "object"})
    for slug, name in (("pick", "Miner's Pick"), ("rope", "Line"), ("cord", "Line")):
        project.write(f"catalog/mint/gear/{slug}.yaml", {"name": name})
    project.write(
        "catalog/mint/questions/bill.yaml",
        {"name": "Bill", "inputs": INPUTS, "answers": {"total": {"value": "count * cost"}}},
    )
    catalog = project.load()
    assert catalog.errors == []
    return catalog


def test_numbers_amounts_and_chances_are_written_alike(mint):
    catalog, chance = mint, random.Random(5)
    numbers = [*map(Fraction, ["0", "1", "1200", "1/3", "9999/10000", "1/20000", "1234567.5", "-0.00005"])]
    numbers += [
        Fraction(chance.randint(-9999, 99999), chance.choice([1, 3, 8, 100, 7919])) for _ in range(300)
    ]
    schemas = [{}, {"x-percent": True}, {"x-signed": True, "x-unit": "ft"}, {"x-unit": "×"}]
    shapes = [Shape([schema]) for schema in (*schemas, *({"x-measure": measure} for measure in UNITS))]
    game = catalog.games["mint"]
    cases = [
        (
            {"game": "mint", "number": str(number), "shape": notes(shape)},
            present(catalog.rulebook.given(number, shape, game), shape).text,
        )
        for number in numbers
        for shape in shapes
    ]
    assert {"5⅓ oz", "1200 gp", "$1,200.00", "over 99.9%"} <= {text for _, text in cases}
    assert_same("figure", rules_of(catalog, game), cases)


NUMBERS = ["0", "7", "007", "2.5", ".5", "5.", "1,250", "1,250.5", "1.250", "12,50", "1,2500", "0,250", "1/4"]
NUMBERS += [
    "1 1/2",
    "1½",
    "¼",
    "1/3",
    "20/60",
    "4/2",
    "1/0",
    "2²",
    "１２",
    "1e3",
    "1_000",
    "9" * 15,
    "9" * 17,
]
NUMBERS += ["-3", "−1½", "+2", "--2", "- 2", "-1,250", " 4 ", "1 2", "1.23456789012345678", "", "six"]
AMOUNTS = [
    form.format(number)
    for number in NUMBERS
    for form in ("{} gp", "{}sp", "{} GPs.", "1 gp {} sp", "1 pp, {} sp", "${}", "{} lbs", "{} groats")
]
DICE = ["d6", "1d6", "0d6", "0d6+2", "D20", "2d6+1", "2d6 + 1", "2d6  + 1", "d6-d6", "-d4", "+d4", "3", "-3"]
DICE += [
    "d%",
    "4dF",
    "4df",
    "d0",
    "d",
    "2 d6",
    "1d8−1",
    "d6+",
    "2d6+1d6-2",
    "1" * 9 + "d6",
    "1" * 10 + "d6",
    "",
]
DICE += ["6d6x3", "d6 × 10", "2d6*2+d6X2-1", "d6x0", "2d+1", "3D", "3Dx2-1d", "2d+d6", "2dd", "1d%x2", "3x2"]
DICE += ["+".join(f"d{sides}" for sides in range(1, last)) for last in (21, 22)]


def or_none(parse, *arguments):
    try:
        return parse(*arguments)
    except (Malformed, Misfire, Refused):
        return None


def test_dice_are_read_alike(mint):
    def read(text, usual_die=None):
        dice = parse_dice(text, usual_die)
        return [str(dice), *map(str, dice.stats.values())]

    assert (read("0d6+2"), or_none(read, "d0"), or_none(read, "2d")) == (["2", "2", "2", "2"], None, None)
    cases = [
        ({"text": text, "usualDie": die}, or_none(read, text, die)) for text in DICE for die in (None, 6)
    ]
    assert_same("dice", rules_of(mint, mint.games["mint"]), cases)


def test_names_sort_alike(mint):
    pieces = [
        "Épée",
        "epee",
        "Ætt",
        "Øx",
        "Straße",
        "STRASSE",
        "Łuk",
        "ΟΔΟΣ",
        "οδοσα",
        "İz",
        "ıs",
        "Ёж",
        "刀",
        "𝔄",
    ]
    pieces += [
        "O'Neil",
        "कुल्हाड़ी",
        "がま",
        "2",
        "10",
        "02",
        "1,000",
        "1.5",
        ".44",
        "½",
        "²",
        "٣",
        "😀",
        "\ufffd",
    ]
    pieces += [" ", " ", " ", "-", "−", "+", "(", "/", "_"]
    chance = random.Random(29)
    names = ["".join(chance.choices(pieces, k=chance.randint(1, 4))) for _ in range(3000)]
    assert_same(
        "names", rules_of(mint, mint.games["mint"]), [({"names": names}, sorted(names, key=name_key))]
    )


def test_the_same_values_are_equal(mint):
    game = mint.games["mint"]
    spellings = [
        ({"x-measure": "coin"}, ["15 sp", "1 gp 5 sp", "1.5 gp", 1.5, "3/2", "2 gp", "lots", "few"]),
        ({"format": "dice"}, ["d6", "1d6", "1D6 + 0", "d4+1", "d%", "d100", "d4+d6", "d6+d4", "2d", "3d"]),
        ({"x-ref": "gear", "x-counts": True}, ["rope", "rope (1)", "rope (2)"]),
        ({"items": {"x-ref": "traits"}}, [["hot (d6)"], ["hot (1d6)"], ["hot (2)"], ["hot"], []]),
        (
            {"properties": {"a": {"x-measure": "coin"}}},
            [{"a": "1 pp", "b": 1}, {"b": 1, "a": "10 gp"}, {"b": True}],
        ),
    ]
    cases = [
        (
            {"one": one, "other": other, "shape": shape_to_json(shape)},
            game.notation.are_equal(one, other, shape),
        )
        for shape, values in ((Shape([schema]), values) for schema, values in spellings)
        for one, other in combinations(values, 2)
    ]
    assert 10 < sum(are_equal for _, are_equal in cases) < 20
    assert_same("equal", rules_of(mint, game), cases)


def test_amounts_are_read_alike(mint):
    game = mint.games["mint"]
    cases = [
        ({"text": text, "measure": measure}, str(or_none(parse_amount, text, units)))
        for text in (*AMOUNTS, *NUMBERS)
        for measure, units in game.notation.units.items()
    ]
    assert {"1250", "23/20", "None"} <= {amount for _, amount in cases}
    assert_same("amount", rules_of(mint, game), cases)


TYPED = [
    *(("range", text, "Fraction 72") for text in ("72", "72.0", "+72", "72 ft", "72ft", "72 Feet", "72 ft.")),
    *(("range", text, "Fraction 72") for text in ("72'", "72’", "72\xa0ft", "72\u202fft", "\xa072.0 foot ")),
    *(("range", text, None) for text in ("22 m", "72 in", '72"', "5 ft 6 in", "72.5 ft", "ft", "72%", "7 2")),
    ("range", "−5 ft", "Fraction -5"),
    ("range", "1,250 ft", "Fraction 1250"),
    ("count", "1,250", "Fraction 1250"),
    ("count", "3 ft", None),
    *(("time", text, "Fraction 3") for text in ("3 AP", "3 ap", "+3ap", "3 APs")),
    ("time", "free", "Fraction 0"),
    ("time", "-3 AP", None),
    ("reach", "10 feet", "Fraction 10"),
    ("reach", "10 m", None),
    ("cost", "+1 gp 5 sp", "Fraction 3/2"),
    ("load", "1 pound 8 ounces", "Fraction 3/2"),
    ("load", "1 kg", None),
    *(("odds", text, "Fraction 1/2") for text in ("50%", "50\xa0%", "0.5", "1/2")),
    *(("odds", text, None) for text in ("50", "150%")),
    ("roll", "2D6 + 1", "Dice 2D6 + 1"),
    ("roll", " +2d6\xa0−\xa01", "Dice 2d6 - 1"),
    ("die", "1D6", "Dice d6"),
    ("die", "2D6\xa0− 1", "Dice 2d6-1"),
    ("grip", "main hand", "String one"),
    ("grip", "Off hand", "String off"),
    ("grip", "Off", "String off"),  # a choice's own word comes before another's label
    ("aimed", "From the hip", False),
    ("aimed", "Yes", True),
    ("tool", "miner's pick", "Ref Miner's Pick"),
    ("tool", "Line", None),  # two have that name
]


def test_a_calculator_reads_what_is_typed_as_ask_does(mint):
    game, question = mint.games["mint"], mint.questions["mint/bill"]

    def read(name, text):
        limits = questions.limits_of(mint.rulebook.runner, game, question.inputs[name], {})
        value = questions.read(game.notation, question.inputs[name], text, limits)
        return None if value is ABSENT else exactly(value)

    assert [(name, text, read(name, text)) for name, text, _ in TYPED] == TYPED
    texts = [*AMOUNTS, *NUMBERS, *DICE, *(text for _, text, _ in TYPED)]
    cases = [({"name": name, "text": text}, read(name, text)) for text in texts for name in INPUTS]
    assert_same("input", rules_of(mint, game, [question]), cases)


def test_the_form_reads_a_number_as_check_does(mint):
    def read(text, shape):
        value = meaning(text, text, False, shape)[0]
        return str(Fraction(str(value))) if type_of(value) in shape.types else None

    schemas = [{"type": "number"}, {"type": "integer", "x-unit": "lb"}, {"type": "number", "x-percent": True}]
    texts = [*NUMBERS, *(number + unit for number in NUMBERS for unit in (" lbs", "%"))]
    cases = [
        ({"text": text, "shape": shape_to_json(shape)}, read(text, shape))
        for shape in (Shape([schema]) for schema in schemas)
        for text in texts
    ]
    assert_same("field", rules_of(mint, mint.games["mint"]), cases)


@each_game
def test_the_same_numbers_are_marked_as_house(shipped, id):
    view, game, cases = WordedViews().of(shipped), shipped.games[id], []
    runner = shipped.rulebook.runner
    stats = {
        s: None for (base, _), of in runner.stats.items() if base is game for s in of.values() if s.entry
    }
    rules = RulesWriter(view, game, Roots([*stats]))
    for entry in (entry for entry in shipped.entries.values() if entry.game.base is game):
        for stat in (stat for stat in runner.stats_of(entry).values() if stat.entry):
            run = runner.start(stat, entry.game, entry, {}, trace=traces.new_trace(view))
            marks = [
                [step[slice(*span)] for span in run.trace.house_spans.get(step, ())] for step in run.steps
            ]
            case = {"game": entry.game.id, "id": stat.entry.id, "entry": rules.entry(entry)}
            cases.append((case, [run.house, marks]))
    assert any(is_house for _, (is_house, _) in cases)
    assert_same("marks", rules, cases)
