"""A mistake in a formula is one problem, at its place, in words that say what to do."""

import json
import random

import pytest

import generated
from samples import told

# The formula, with `‸` where the problem points; its rule; and some of its words.
# fmt: off
MISTAKES = [
    ("2 * ‸wieght", "unknown-name", "not a field or a stat of gear did you mean `weight`?"),
    ("größe + ‸Größe", "unknown-name", "did you mean `größe`?"),
    ("‸hit-points + 1", "unknown-name", "write `entry['hit-points']`"),
    ("class == ‸weapon", "unknown-name", "put it in quotes"),
    ("1 if cursed == ‸True else 0", "unknown-name", "write `true`"),
    ("class == ‸'wepon'", "unknown-name", "`class` cannot be `wepon` did you mean `weapon`?"),
    ("class in ['tool', ‸'armour']", "unknown-name", "did you mean `armor`?"),
    ("hands == ‸'2'", "unknown-name", "without the quotes"),
    ("class == 'tool' or ‸'weapon'", "bad-formula", "write `… in [A, B]`"),
    ("hands != 1 and ‸2", "bad-formula", "write `… not in [A, B]`"),
    ("sum(‸bonus for e in edges)", "unknown-name", "write `e.bonus`"),
    ("1 + ‸grades.cap", "unknown-name", "write `table('grades')`"),
    ("len(‸kits)", "unknown-name", "write `entries('kits')`"),
    ("2 * ‸strength", "unknown-name", "only `kits` can have it"),
    ("‸row('grades', grade='keen') + 1", "failing-formula", "name one of its fields"),
    ("traits == ‸'bulky'", "unknown-name", "use `has("),
    ("has(traits, ‸'bulkey')", "unknown-reference", "did you mean `bulky`?"),
    ("any(t == ‸'thown' for t in traits)", "unknown-reference", "did you mean `thrown`?"),
    ("any(e.type == ‸'shrap' for e in edges)", "unknown-name", "did you mean `sharp`?"),
    ("sum(e.‸bonsu for e in edges)", "unknown-name", "did you mean `bonus`?"),
    ("traits.‸name", "unknown-name", "is a list, so it has no `name`"),
    ("best(edges, by=‸'bonsu')", "unknown-name", "did you mean `bonus`?"),
    ("record(half=1).‸hlaf", "unknown-name", "did you mean `half`?"),
    ("‸record(1)", "bad-formula", "write `record(field=value)`"),
    ("count([class], ‸'wepon')", "unknown-name", "did you mean `weapon`?"),
    ("damage.‸average", "unknown-name", "`mean`"),
    ("dice(damage).‸average", "unknown-name", "`mean`"),
    ("name.‸__class__", "unknown-name", "has no `__class__`"),
    ("table(‸'grade').cap", "unknown-reference", "did you mean `grades`?"),
    ("table(‸grades).cap", "bad-formula", "write `'grades'`"),
    ("table('grades').‸cop", "unknown-name", "did you mean `cap`?"),
    ("row('grades', ‸grad='keen').factor", "unknown-name", "the table `grades` has no column `grad`"),
    ("row('grades', grade=‸'kean').factor", "unknown-name", "did you mean `keen`?"),
    ("column('grades', ‸'factr')", "unknown-name", "did you mean `factor`?"),
    ("ask(‸'hitt', roll=1).damage", "unknown-reference", "did you mean `hit`?"),
    ("ask('hit', ‸rol=1).damage", "unknown-name", "did you mean `roll`?"),
    ("ask(‸'hit').damage", "bad-formula", "needs `roll`"),
    ("ask('hit', roll=1).‸damge", "unknown-name", "did you mean `damage`?"),
    ("entry(‸'gear/mial').armor", "unknown-reference", "did you mean `gear/mail`?"),
    ("price + amount(‸'5 zorkmids')", "unknown-name", "`gp`, `sp` or `cp`"),
    ("‸MAX(1, weight)", "unknown-name", "did you mean `max`?"),
    ("‸ROUNDUP(weight)", "unknown-name", "did you mean `ceil`?"),
    ("‸open('x')", "unknown-name", "there is no function `open`"),
    ("‸round(1, 2, 3)", "bad-formula", "write `round(value, places)`"),
    ("‸name.upper()", "bad-formula", "cannot be called after a dot"),
    ("‸=weight * 2", "bad-formula", "does not start with `=`"),
    ("1 if hands ‸= 2 else 0", "bad-formula", "write `==`"),
    ("weight ‸^ 2", "bad-formula", "write `**`"),
    ("hands ‸<> 2", "bad-formula", "write `!=`"),
    ("‸IF(hands = 2, 1, 0)", "bad-formula", "`A if CONDITION else B`"),
    ("‸if(hands > 2, 1, 0)", "bad-formula", "`A if CONDITION else B`"),
    ("1 ‸if cursed", "bad-formula", "has no `else`"),
    ("cursed ‸AND hands", "bad-formula", "in lower case"),
    ("weight ‸× 2", "bad-formula", "write `*`"),
    ("weight ‸x 2", "bad-formula", "write `*`"),
    ("2‸(weight + 1)", "bad-formula", "write `*`"),
    ("‸2d6 + 1", "bad-formula", "`dice('2d6')`"),
    ("price + 5 ‸gp", "bad-formula", "`amount('5 gp')`"),
    ("price * 50‸%", "bad-formula", "`0.5`"),
    ("min(price, 1,‸000)", "bad-formula", "1000"),
    ("weight * 1‸,5", "bad-formula", "2.5"),
    ("class == ‸“tool”", "bad-formula", "straight quotes"),
    ("class == ‸'tool", "bad-formula", "never closed"),
    ("floor‸(weight / 2", "bad-formula", "never closed"),
    ("weight‸) + (1", "bad-formula", "closes nothing"),
    ("weight + ‸* 2", "bad-formula", "a value is missing"),
    ("‸odd + 1", "circular-formula", "odd → odd"),
    ("‸10 / (hands - 2)", "failing-formula", "for delve/gear/pike, this divides by 0"),
    ("‸name + 1", "failing-formula", "adds the number `1` to the text `Chalk`"),
    ("‸dice(name)", "failing-formula", "`Chalk` is not dice"),
    ("‸9 ** 9 ** 9", "over-limit", "100 digits"),
    ("‸len(range(10 ** 20))", "over-limit", "10,000 items"),
    ("‸join(range(9000))", "over-limit", "10,000 characters"),
    ("‸sum(1 for a in range(900) for b in range(900) for c in range(900) if false)", "over-limit", "steps"),
    ("‸rolls(range(100), 49)", "over-limit", "steps"),
    ("‸" + "1+" * 400 + "1", "over-limit", "operations"),
    ("(" * 20 + "‸(1" + ")" * 21, "over-limit", "brackets"),
    ("1+" * 500 + "‸" + "1+" * 3000 + "1", "over-limit", "1,000 characters"),
    ("‸'bulky' in traits", "needs-quotes", "\"'bulky' in traits\""),
    ("‸'a' if cursed else 'b'", "needs-quotes", "\"'a' if cursed else 'b'\""),
    ("‸[1, 2]", "needs-quotes", '"[1, 2]"'),
    ("‸{weight}", "needs-quotes", "quotes"),
    ("'‸heavy'", "unknown-name", "write `text('heavy')`"),
]
# fmt: on


@pytest.mark.parametrize(("formula", "rule", "words"), MISTAKES, ids=[case[0][:40] for case in MISTAKES])
def test_a_mistake(stat, formula, rule, words):
    [problem] = stat(formula.replace("‸", "")).problems()
    assert (problem["rule"], problem["line"], problem["column"]) == (rule, 3, formula.index("‸") + 8)
    assert problem["file"].endswith("odd.yaml")
    assert words in told(problem)


@pytest.mark.parametrize(
    ("typed", "line", "column"),
    [
        (">\n  weight *\n\n  (1 + wieght)", 6, 8),
        ("|-  # doubled\n  2 * wieght", 4, 7),
        ("weight +\n    wieght", 4, 5),
        ("'len(''it'') + wieght'", 3, 23),
        ('"len(\\"é\\") + wieght"', 3, 22),
    ],
)
def test_the_place_is_found_through_quotes_and_lines(stat, typed, line, column):
    assert stat(typed).found() == [("unknown-name", line, column)]


@pytest.mark.parametrize(
    ("more", "found"),
    [
        ("let:\n  a: b\n  b: 1\n", ("unknown-name", 5, 6)),
        ("let:\n  two words: 1\n", ("unknown-field", 5, 3)),
        ("measure: mony\n", ("unknown-name", 4, 10)),
        ("each: tag of tags\n", ("bad-formula", 4, 11)),
        ("steps:\n  - say: it is {weight:mony}\n", ("unknown-name", 5, 24)),
        ("steps:\n  - say: it is {weight\n", ("bad-formula", 5, 16)),
        ("steps:\n  - ruling: armour-cap\n", ("unknown-reference", 5, 13)),
        ("incomplete: true\n", ("not-allowed", 4, 1)),
        ("steps:\n  - say: {name} is {weight}\n", ("needs-quotes", 5, 10)),
        ("when:\n", ("bad-formula", 4, 6)),
        ("key: slots\n", ("repeated-stat", 1, 7)),
    ],
)
def test_a_mistake_beside_the_value(stat, more, found):
    assert stat("1", more=more).found() == [found]


def test_an_amount_must_be_a_number(stat):
    assert stat("name", more="measure: money\n").found() == [("failing-formula", 3, 8)]


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("catalog/delve/derived/slots.yaml", "value: 2", "value: two"),
        ("catalog/delve/derived/slots.yaml", "for: gear", "for: gaer"),
        ("catalog/delve/derived/slots.yaml", "value:", "formula:"),
        ("catalog/delve/derived/slots.yaml", "for: gear", "for: [gear"),
        ("catalog/delve/derived/slots.yaml", "value: 2", "value: 1 / 0"),
        ("catalog/delve/questions/hit.yaml", "inputs:", "inputs: ["),
        ("catalog/delve/questions/hit.yaml", "type: integer", "type: intger"),
        ("catalog/delve/questions/hit.yaml", "{gear: armor}", "{gaer: armor}"),
        ("catalog/delve/tables/grades.yaml", "cap: 3", "cap: three"),
        ("catalog/delve/tables/grades.yaml", "rows: [", "rows: [["),
        ("schemas/delve/gear.schema.json", '"object"', '"objct"'),
        ("schemas/delve/tables/grades.schema.json", '"object"', '"objct"'),
    ],
)
def test_nothing_cascades(stat, file, old, new):
    game = stat("slots + ask('hit', roll=slots, entry=entry).damage")
    example = "name: Blow\nrule: combat\nquestion: hit\ninputs: {roll: 5, entry: mail}\nexpect: {damage: 2}\n"
    game.write("catalog/delve/examples/blow.yaml", example)
    game.edit(file, old, new)
    assert [problem["file"] for problem in game.problems()] == [file]
    for command in ("show delve/gear/pike", "ask delve/hit roll=1", "ask", "explain", "export"):
        assert "please report" not in game.run(*command.split()).output


def test_a_circle_through_a_question_is_one_problem(stat):
    game = stat("ask('hit', entry=entry, roll=1).damage")
    game.edit("catalog/delve/questions/hit.yaml", "{gear: armor}", "{gear: odd}")
    [problem] = game.problems()
    assert (problem["rule"], "odd" in problem["message"], "hit" in problem["message"]) == (
        "circular-formula",
        True,
        True,
    )


def test_a_bundle_that_holds_itself_is_not_the_formulas_fault(stat):
    game = stat("sum(default(item.odd, 1) for item in contents)", "kits")
    game.edit("catalog/delve/kits/scout.yaml", "[pike", "[scout, pike")
    assert [rule for rule, *_ in game.found()] == ["bundle-holds-itself"]


@pytest.mark.parametrize("doubled", ["a@ + a@", "[a@, a@]", "a@ * a@", "text(a@) + text(a@)"])
def test_parts_cannot_multiply_past_the_limits(stat, doubled):
    parts = "".join(f"  a{n + 1}: {json.dumps(doubled.replace('@', str(n)))}\n" for n in range(600))
    assert [rule for rule, *_ in stat("a600", more=f"let:\n  a0: 2\n{parts}").found()] == ["over-limit"]


def test_a_long_chain_of_stats_is_one_problem(game):
    for n in range(200):
        game.write(f"catalog/delve/derived/s{n}.yaml", f"name: S\nfor: kits\nvalue: s{n + 1} + s{n + 1}\n")
    game.write("catalog/delve/derived/s200.yaml", "name: S\nfor: kits\nvalue: 1\n")
    assert {rule for rule, *_ in game.found()} == {"over-limit"}


def test_a_pack_that_upsets_a_formula_is_blamed(game):
    game.game("ours", extends="delve")
    game.write("catalog/ours/questions/hit.yaml", "amends: delve/questions/hit\nlet:\n  through: roll\n")
    [problem] = game.problems()
    assert (problem["file"], problem["line"]) == ("catalog/ours/questions/hit.yaml", 2)
    assert "`stopped`" in problem["message"]


def test_a_pack_is_told_that_its_parts_replace_the_old_ones(game):
    game.game("ours", extends="delve")
    text = "amends: delve/questions/hit\nsteps: []\nlet:\n  through: roll - stopped\n"
    game.write("catalog/ours/questions/hit.yaml", text)
    [problem] = game.problems()
    assert "under `adds` to keep `stopped`" in problem["help"]


def test_a_rule_is_not_advised_to_be_incomplete(game):
    game.edit("catalog/delve/derived/slots.yaml", "for: gear\n", "")
    [problem] = game.problems()
    assert ("lacks `for`" in problem["message"], "incomplete" in problem["help"]) == (True, False)


def test_an_example_that_passes_only_by_being_skipped_is_told(game):
    text = "name: Heavy\nfor: gear\nwhen: weight > 99\nmessage: too heavy\npasses: {name: Air}\n"
    game.write("catalog/delve/checks/too-heavy.yaml", text)
    [problem] = game.problems()
    assert (problem["severity"], problem["line"]) == ("warning", 5)
    assert "skipped: the example has no `weight`" in problem["message"]


@pytest.mark.parametrize(("name", "found"), [("Armor {armor}", []), ("Armor", ["failing-formula"])])
def test_a_chart_cannot_hide_one_point_behind_another(game, name, found):
    chart = {"name": "Hits", "for": "rules/combat", "style": "lines", "x": "roll", "x_title": "X"}
    chart |= {"y_title": "Y", "each": ["armor in range(2)", "roll in range(3)"]}
    game.write(
        "catalog/delve/charts/hits.yaml", chart | {"series": [{"name": name, "value": "roll - armor"}]}
    )
    assert [rule for rule, *_ in game.found()] == found


def test_show_says_why_a_stat_is_absent(stat):
    shown = stat("weight * 2").run("show", "delve/gear/mule", "--unknown").stdout
    assert "Not known\n  Odd  it has no `weight`" in shown


WORDS = "if else for in not and or lambda is ** // := é 🎲 0 1e9 ٣"


def test_no_text_crashes_it(game):
    chance = random.Random(7)
    pieces = [*"()[]{}'\",.:=*-+/%<>!\\#@_ \n\t", *WORDS.split()]
    pieces += ["weight", "x", "entry", "max(", "ask(", "row(", "'hit'", "\x00", "\ud7ff", "class", "await "]
    for number in range(3000):
        text = generated.formula(chance) if number % 4 else "".join(chance.choices(pieces, k=6))
        for _ in range(chance.randrange(3)):
            at = chance.randrange(len(text) + 1)
            text = text[:at] + chance.choice(["", *pieces]) + text[at + chance.randrange(3) :]
        place = chance.choice(
            [{"value": text}, {"each": f"x in {text}"}, {"steps": [{"say": f"{{{text}}}"}]}]
        )
        fields = {"name": "Fuzz", "for": "gear", "value": 1} | place
        game.write(f"catalog/delve/derived/f{number}.yaml", json.dumps(fields, ensure_ascii=False).encode())
    catalog = game.load()
    assert 1000 < len(catalog.problems) < 3000
    assert all(problem.message and problem.help for problem in catalog.problems)
    assert json.dumps([catalog.derived(entry) for entry in catalog.entries.values()], allow_nan=False)
