"""The form never refuses what `check` accepts, and it catches what a person needs to hear of while typing."""

import json
import random
import subprocess
from itertools import zip_longest
from pathlib import Path

import pytest

import awkward
import packed
import valued
from gearbook.tools.files import yaml_text
from gearbook_site.builder import plan
from gearbook_site.settings import Settings
from scratch import REPO, Project
from typists import Typist

CAUGHT = {"missing-field", "wrong-type", "unclear-number", "wrong-form", "unreadable-amount"}
CAUGHT |= {"out-of-range", "over-maximum", "unknown-choice", "wrong-bracket-value"}
"""With a game's own checks, the rules of `check` that the form must catch too."""


class Bench:
    """A project without errors, and the rules that its site gives the form. A case is `(id, fields)`."""

    def __init__(self, project):
        self.project, self.catalog = project, project.load()
        assert self.catalog.errors == []
        site = plan(self.catalog, Settings())
        self.files = [json.loads(site[file]) for file in site.planned if file.endswith("/form.json")]

    def form_errors(self, cases):
        """For each case, a list of `[field, words]`."""
        given = json.dumps({"files": self.files, "cases": cases})
        command = ["node", Path(__file__).with_name("form_checks.mjs")]
        done = subprocess.run(command, input=given, capture_output=True, encoding="utf-8", check=False)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    def check_errors(self, cases):
        """For each case, the rules that it breaks, with all of them in the catalog at once."""
        paths = {self.project.root / f"catalog/{id}.yaml": fields for id, fields in cases}
        before = {path: path.read_bytes() for path in paths if path.exists()}
        for path, fields in paths.items():
            self.project.write(path, yaml_text.document(fields).encode())
        errors = self.project.load().errors
        for path in paths:
            if path in before:
                path.write_bytes(before[path])
            else:
                path.unlink()
        return [{error.rule for error in errors if error.file == f"catalog/{id}.yaml"} for id, _ in cases]

    def homes(self):
        """Each game and pack, with a catalog that has it, and the equipment to start from."""
        for game in self.catalog.all_games.values():
            catalog = self.catalog.with_pack(game.id) if game.extends else self.catalog.source_only
            own = [e for e in catalog.entries.values() if e.game in game.lineage and e.kind in game.equipment]
            if own:
                yield game, catalog, own

    def compare(self, batches):
        """Each case, with what the form and `check` say. Those of a batch have no bearing on each other."""
        said = iter(self.form_errors([case for batch in batches for case in batch]))
        return [
            (case, next(said), rules)
            for batch in batches
            for case, rules in zip(batch, self.check_errors(batch), strict=True)
        ]


@pytest.fixture(scope="module")
def benches(tmp_path_factory):
    shipped = Project(tmp_path_factory.mktemp("shipped"))
    shipped.copy(*(path.parent.name for path in REPO.glob("catalog/*/game.yaml")))
    return {
        "shipped": Bench(shipped),
        "example": Bench(packed.project(tmp_path_factory.mktemp("example"))),
        "awkward": Bench(awkward.write(Project(tmp_path_factory.mktemp("awkward")))),
        "valued": Bench(valued.write(Project(tmp_path_factory.mktemp("valued")))),
    }


@pytest.mark.parametrize("name", ["shipped", "example", "awkward", "valued"])
def test_every_file_as_it_stands_is_accepted(benches, name):
    cases = [(document.id, document.fields) for document in benches[name].catalog.documents]
    errors = benches[name].form_errors(cases)
    assert {id: said for (id, _), said in zip(cases, errors, strict=True) if said} == {}


def new_entries(bench, count):
    """One kind of each game to a batch, since a check is silent if an entry that it reads has a mistake."""
    chance, by_game = random.Random(1), {}
    for game, catalog, entries in bench.homes():
        typist, by_kind = Typist(catalog, game, chance), by_game.setdefault(game.base, {})
        for number, like in enumerate(chance.choices(entries, k=count)):
            fields = {key: raw for key, raw in like.fields.items() if key not in ("based_on", "formerly")}
            if number % 3 == 0:
                fields = {"based_on": like.slug} | typist.edits(like)
            fields = typist.retyped(fields, like) | {"name": f"New {game.id} {number}"}
            by_kind.setdefault(like.kind, []).append(
                (f"{game.id}/{like.kind}/new-{number}-{game.id}", fields)
            )
    together = zip_longest(*(by_kind.values() for by_kind in by_game.values()), fillvalue=[])
    return [[case for cases in batch for case in cases] for batch in together]


def unrelated(catalog, entries, chance):
    """Some entries, of which none rests on another or names it."""
    taken, reached = [], set()
    for entry in chance.sample(entries, len(entries)):
        named = [entry]
        for each in named:
            more = [each.based_on, *(reference.target for reference in catalog.entries.references(each))]
            named += [other for other in more if other and other not in named]
        if entry not in reached and not {*named} & {*taken}:
            taken.append(entry)
            reached |= {*named}
    return taken


def changes(bench):
    """To a game's own files, and as amendments in each pack."""
    chance, batches = random.Random(2), []
    for game, catalog, entries in bench.homes():
        typist = Typist(catalog, game, chance)
        for kind in sorted({entry.kind for entry in entries}):
            batches.append([])
            for entry in unrelated(catalog, [entry for entry in entries if entry.kind == kind], chance):
                own = next((file for file in entry.documents if file.game == game.id), None)
                fields = typist.retyped(own.fields if own else {"amends": entry.id}, entry)
                if {"amends", "based_on"} & fields.keys():
                    fields |= typist.edits(entry)
                batches[-1].append((own.id if own else f"{game.id}/{kind}/{entry.slug}", fields))
    return batches


@pytest.mark.parametrize(
    ("name", "count"), [("shipped", 100), ("example", 100), ("awkward", 200), ("valued", 60)]
)
def test_what_people_might_type(benches, name, count):
    bench = benches[name]
    results = bench.compare(new_entries(bench, count) + ([] if name == "shipped" else changes(bench)))
    refused = [result for result in results if result[1]]
    assert len(results) / 10 < len(refused) < len(results) * 0.9
    assert [(case, said) for case, said, rules in refused if not rules] == []
    # The awkward game's schemas have keywords that the form leaves to `check`.
    if name != "awkward":
        due = CAUGHT | {entry.slug for entry in bench.catalog.entries.values() if entry.kind == "checks"}
        assert [(case, rules) for case, said, rules in results if rules & due and not said] == []


SHOT = {"required": ["cost"], "properties": {"cost": {"title": "AP cost", "type": "integer"}}}
GUNS = {
    "title": "Guns",
    "additionalProperties": False,
    "required": ["ammo"],
    "properties": {
        "ammo": {"title": "Rounds", "type": "integer", "minimum": 1},
        "loaded": {"type": "integer", "x-at-most": "ammo"},
        "weight": {"type": "number", "x-unit": "lb"},
        "price": {"type": "string", "x-measure": "money"},
        "damage": {"type": "string", "format": "dice"},
        "class": {"enum": ["rifle", "shotgun"]},
        "gauge": {"type": "integer"},
        "shots": {"type": "array", "maxItems": 2, "items": SHOT},
        "bands": {"type": "array", "items": {"type": "integer"}},
        "marks": {"type": "array", "items": {"type": "string", "x-ref": "marks"}},
    },
    "if": {"required": ["class"], "properties": {"class": {"const": "shotgun"}}},
    "then": {"required": ["gauge"]},
}
MISTAKES = [
    ({"ammo": None}, "ammo", "Rounds is needed."),
    ({"class": "shotgun"}, "gauge", "Gauge is needed when Class is Shotgun."),
    ({"class": "shotgun", "based_on": "colt"}, "gauge", "Gauge is needed when Class is Shotgun."),
    ({"shots": [{"note": "x"}]}, "shots.0.cost", "AP cost is needed."),
    ({"ammo": "six"}, "ammo", "Rounds must be a whole number, not “six”."),
    ({"ammo": 2.5}, "ammo", "Rounds must be a whole number, not “2.5”."),
    ({"bands": [1, "far"]}, "bands.1", "This item of Bands must be a whole number, not “far”."),
    ({"weight": "8 oz"}, "weight", "Weight must be a number, not “8 oz”. Give it in lb."),
    ({"weight": "1,250"}, "weight", "“1,250” is not a clear number. Write 1250 or 1.25."),
    ({"weight": "1/3"}, "weight", "“1/3” is not one exact number. Write a decimal, such as 2.5."),
    ({"price": "5"}, "price", "Price must be an amount, not “5”. Write a number and a unit, such as 2 gp."),
    ({"damage": "d6 plus"}, "damage", "Damage must be dice, such as d6 or 2d6+1, not “d6 plus”."),
    (
        {"damage": "2d+1"},
        "damage",
        "Damage does not say how many sides the dice have. Write that after the d, as in 2d6.",
    ),
    ({"ammo": 0}, "ammo", "Rounds must be at least 1, not 0."),
    ({"loaded": 7}, "loaded", "Loaded is 7, but Rounds allows at most 6."),
    ({"shots": [{"cost": 1}] * 3}, "shots", "Shots must have at most 2 items, not 3."),
    ({"class": "bow"}, "class", "Class cannot be “Bow”. Choose Rifle or Shotgun."),
    ({"marks": ["cursed"]}, "marks.0", "This item of Marks cannot be “cursed”. Choose another."),
    ({"marks": ["scoped"]}, "marks.0", "Scoped takes a whole number, such as 1."),
    ({"noise": 2}, "noise", "Noise is not a field of Guns. Leave it empty."),
    ({"based_on": "musket"}, "based_on", "There is no “musket” to base this on."),
    ({"weight": 40}, "weight", "No one can aim 40 lb. Make it lighter."),
]


def test_each_kind_of_mistake_is_told_at_its_field_by_title(project):
    project.game("range", more="units: {money: {gp: 1}}\n", guns=GUNS, marks={"type": "object"})
    project.write("catalog/range/guns/colt.yaml", {"name": "Colt", "ammo": 6})
    project.write("catalog/range/marks/scoped.yaml", {"name": "Scoped", "takes": "integer"})
    check = {"name": "Too heavy", "for": "guns", "when": "weight > 20", "fails": {"weight": 21}}
    words = {"message": "no one can aim {weight} lb", "help": "make it lighter"}
    project.write("catalog/range/checks/too-heavy.yaml", check | words)
    cases = []
    for number, (typed, _, _) in enumerate(MISTAKES):
        fields = {"name": f"Gun {number}", "ammo": 6} | typed
        cases.append(
            (f"range/guns/gun-{number}", {key: raw for key, raw in fields.items() if raw is not None})
        )
    results = Bench(project).compare([cases])
    assert [said for _, said, _ in results] == [[[field, words]] for _, field, words in MISTAKES]
    assert all(rules for _, _, rules in results)
