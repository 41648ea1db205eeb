"""One set of cases holds Python and the browser's JavaScript to the same values and sentences."""

import json
import random
import subprocess
from collections import Counter
from fractions import Fraction
from pathlib import Path

import pytest

import delve
import forged
import generated
import kitted
from gearbook.core.base.amounts import parse_amount
from gearbook.core.base.dice import Dice
from gearbook.core.base.problems import Malformed, Misfire, Refused
from gearbook.core.base.words import capitalised
from gearbook.core.formulas.rulebook import Rulebook
from gearbook.core.formulas.rules import BROKEN
from gearbook.core.formulas.runner import questions
from gearbook.core.formulas.values import Record, to_text
from gearbook.core.reading.scalars import meaning
from gearbook.core.schema.shapes import Shape, type_of
from gearbook.display.entries import WordedView
from gearbook.display.values import present
from gearbook_site.browser.calculators import Calculators
from gearbook_site.browser.kits import link
from gearbook_site.browser.rule_roots import for_loadouts, for_modifiers
from gearbook_site.browser.rules_json import Roots, RulesWriter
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


def exactly(value):
    if isinstance(value, Record):
        return {key: exactly(inner) for key, inner in value.values.items()}
    if isinstance(value, list):
        return [*map(exactly, value)]
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, int | Fraction):
        return f"Fraction {value}"
    return f"{'String' if isinstance(value, str) else type(value).__name__} {to_text(value)}"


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
                ours = "unknown" if run.lacks else [exactly(run.value), run.steps, run.cost]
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
    outcomes = Counter(ours if isinstance(ours, str) else "value" for _, ours in cases)
    assert min(outcomes[each] for each in ("value", "unknown", "misfire")) > 500
    assert_same("stat", rules, cases)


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
        for given in chance.sample(every, min(len(every), 300)):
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
    catalog, cases = project.load(), []
    for kit in (entry for entry in catalog.entries.values() if entry.kind == "kits"):
        shapes = {stat.name: stat.shape for stat in catalog.stats(kit.game, "kits") if stat.entry}
        derived = catalog.derived(kit).items()
        stats = [
            [key, present(raw, shapes[key]).text] for key, raw in derived if key in shapes and key != "grips"
        ]
        faults = []
        for _, run in catalog.rulebook.failing(kit):
            for field, *place, message in (
                (*each.values["at"], each.values["message"]) for each in run.value
            ):
                held = catalog.rulebook.runner.field(kit, field)[place[0]].entry.id if place else field
                faults.append([message, held])
        cases.append(({"link": link(catalog, kit)}, [stats, sorted(faults)]))
    assert len({message[:9] for _, (_, faults) in cases for message, _ in faults}) > 4
    assert_same("kit", for_loadouts(WordedView(catalog), catalog.games["delve"]), cases)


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
        checks = [(check.entry.slug, run) for check, run in catalog.rulebook.failing(variant)]
        rules = {problem.rule for problem in catalog.errors if problem.file == f"catalog/{variant.id}.yaml"}
        ours = (
            "refused"
            if "with" in variant.faulty
            else {
                "name": variant.name,
                "stats": [[fact.label, fact.value.text] for fact in view.stats(variant)],
                "checks": sorted(each.values["message"] for _, run in checks for each in run.value),
                "bounds": bool(rules - OF_TRAITS - dict(checks).keys()),
                "traits": bool(rules & OF_TRAITS),
            }
        )
        cases.append(({"id": base, "ticks": ticks}, ours))
    return for_modifiers(view, catalog.games[game]), cases


OF_TRAITS = {"excluded-pair", "missing-requirement"}


def test_ticked_modifiers_give_what_a_variant_with_them_has(project):
    forged.write(project)
    chance, values = random.Random(9), {"plus": ["1", "-2", "3", "4"], "runed": ["1d6"], "named": ["Old Ash"]}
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


@pytest.fixture(scope="module")
def mint(tmp_path_factory):
    """A game with three measures, and a question that takes a number and an amount."""
    project = Project(tmp_path_factory.mktemp("mint"))
    game = {"format": 1, "name": "Mint", "license": "unknown", "units": UNITS}
    inputs = {"count": {"type": "number"}, "cost": {"type": "string", "x-measure": "coin"}}
    project.write("catalog/mint/game.yaml", game)
    project.write(
        "catalog/mint/questions/bill.yaml",
        {"name": "Bill", "inputs": inputs, "answers": {"total": {"value": "count * cost"}}},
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
    assert {"16/3 oz", "1200 gp", "$1,200.00", "over 99.9%"} <= {text for _, text in cases}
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
DICE += ["+".join(f"d{sides}" for sides in range(1, last)) for last in (21, 22)]


def or_none(parse, *arguments):
    try:
        return parse(*arguments)
    except (Malformed, Misfire, Refused):
        return None


def test_dice_are_read_alike(mint):
    def read(text):
        dice = Dice.parse(text)
        return [str(dice), *map(str, dice.stats.values())]

    assert (read("0d6+2"), or_none(read, "d0")) == (["2", "2", "2", "2"], None)
    cases = [({"text": text}, or_none(read, text)) for text in DICE]
    assert_same("dice", rules_of(mint, mint.games["mint"]), cases)


def test_amounts_are_read_alike(mint):
    game = mint.games["mint"]
    cases = [
        ({"text": text, "measure": measure}, str(or_none(parse_amount, text, units)))
        for text in (*AMOUNTS, *NUMBERS)
        for measure, units in game.units.items()
    ]
    assert {"1250", "23/20", "None"} <= {amount for _, amount in cases}
    assert_same("amount", rules_of(mint, game), cases)


def test_a_calculator_reads_what_is_typed_as_ask_does(mint):
    game, question = mint.games["mint"], mint.questions["mint/bill"]
    cases = [
        (
            {"text": text, "measure": input.shape.get("x-measure")},
            str(or_none(questions.read, mint.rulebook.runner, game, input, text, {})),
        )
        for text in (*AMOUNTS, *NUMBERS)
        for input in question.inputs.values()
    ]
    assert mint.ask("mint/bill", count="1,250", cost="1 gp")["total"] == 1250
    assert_same("input", rules_of(mint, game), cases)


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
