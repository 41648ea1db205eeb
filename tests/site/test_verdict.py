"""The form's verdict on a file is that of `gearbook check`: the same rules, places, messages and help."""

import json
import random
import re
import subprocess
from collections import Counter
from pathlib import Path

import pytest

import awkward
import packed
from gearbook.core.base.problems import CORRECTED, Source
from gearbook.core.checks import examples
from gearbook.core.formulas.rules import Check
from gearbook.core.reading import entry_files, yaml_parser
from gearbook.tools.files import yaml_text
from gearbook_site.builder import plan
from gearbook_site.settings import Settings
from scratch import REPO, Project
from typists import Typist

SHIPPED = sorted(
    path.name for path in (REPO / "schemas").iterdir() if (REPO / "catalog" / path.name).is_dir()
)
SHIPPED = [
    id for id in SHIPPED if "\nextends:" not in (REPO / "catalog" / id / "game.yaml").read_text("utf-8")
]


class Bench:
    """A project without errors, the rules that its site gives the form, and files to try in it."""

    def __init__(self, project):
        self.project, self.catalog = project, project.load()
        assert self.catalog.errors == []
        site = plan(self.catalog, Settings())
        self.files = [json.loads(site[file]) for file in site.planned if file.endswith(".form.json")]

    def verdicts(self, cases):
        given = json.dumps(
            {"files": self.files, "cases": [{"id": id, "typed": typed} for id, typed in cases]}
        )
        script = Path(__file__).with_name("verdict.mjs")
        done = subprocess.run(
            ["node", script], input=given, capture_output=True, encoding="utf-8", check=False
        )
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    def checked(self, files):
        """The problems that are new with these files in the catalog."""
        paths = {self.project.root / f"catalog/{id}.yaml": typed for id, typed in files}
        before = {path: path.read_bytes() for path in paths if path.exists()}
        for path, typed in paths.items():
            self.project.write(path, yaml_text.document(typed).encode())
        problems = self.project.load().problems
        for path in paths:
            path.write_bytes(before[path]) if path in before else path.unlink()
        return [problem for problem in problems if problem not in self.catalog.problems]

    def assert_same(self, cases):
        """For files that have no bearing on each other. Gives how often each rule was broken."""
        verdicts = dict(zip((id for id, _ in cases), self.verdicts(cases), strict=True))
        found = self.checked((id, verdict["typed"]) for id, verdict in verdicts.items())
        differences = [
            (id, verdict["typed"], difference)
            for id, verdict in verdicts.items()
            if (difference := differs(id, verdict, found))
        ]
        assert not differences, f"{len(differences)} of {len(cases)}:\n" + "\n\n".join(
            map(str, differences[:6])
        )
        rules = ([each["rule"] for each in verdict["problems"]] or ["none"] for verdict in verdicts.values())
        return Counter(rule for some in rules for rule in some)


def is_at(typed, trail, problem):
    """Whether `check` points into the value at a trail. One not typed whole here has no place."""
    source = Source("", yaml_text.document(typed))
    if not trail or trail[0] not in typed or (trail[0] != "adds" and trail[0] in typed.get("adds", ())):
        return True
    node = yaml_parser.read(source)[0].at(tuple(trail))
    return (node.key or node).start <= source.line_starts[problem.line - 1] + problem.column - 1 <= node.end


def words_of(problem):
    """Less those that are about its place in a file."""
    message = re.sub(r"^this puts \S+ in the wrong: ", "", problem.message)
    return problem.rule, problem.severity, message, problem.help.partition(CORRECTED)[0]


def differs(id, verdict, found):
    """What only the form says, and what only `check` says of that file."""
    theirs = [problem for problem in found if problem.file == f"catalog/{id}.yaml"]
    elsewhere = [problem for problem in found if problem not in theirs]
    ours, has_errors = [], any(problem.severity == "error" for problem in theirs)
    for each in verdict["problems"]:
        words = (
            each["rule"],
            each["severity"],
            each["message"].removeprefix(f"with {each.get('pack')}, "),
            each["help"],
        )
        twins = [problem for problem in theirs if words_of(problem) == words]
        if twin := next((p for p in twins if is_at(verdict["typed"], each["trail"], p)), None):
            # Each choice of packs may tell it again, with other names to choose from.
            theirs = [
                p for p in theirs if (p.line, p.column, p.message) != (twin.line, twin.column, twin.message)
            ]
        # `check` lays what two files share at one of them, and keeps a warning off a line that has an error.
        elif not (each["rule"] in SHARED or "pack" in each) or all(p.rule != words[0] for p in elsewhere):
            ours += [] if has_errors and each["severity"] == "warning" else [each]
    doubts = " ".join(verdict["unjudged"])
    theirs = [problem for problem in theirs if ONLY_CHECK.get(problem.rule, "\0") not in doubts]
    if "the other entries" in doubts:
        theirs = [p for p in theirs if not re.match(r"this puts (\S+) in the wrong", p.message)]
    return (ours, [(p.rule, p.line, p.column, p.message, p.help) for p in theirs]) if ours or theirs else None


SHARED = {"repeated-name", "hidden-by-pack", "conflicting-amendments", "still-needed", "bundle-holds-itself"}
ONLY_CHECK = {
    "failing-formula": "here, one cannot",
    "uneven-roll-table": "each roll",
    "rows-differ-from-choices": "its rows are",
    "garbled-text": "left over",
    "missing-picture": "picture",
}
"""The rules that the form leaves to `check`, each with the words in which it must have said so."""


def shipped_game(project, id):
    games = {path.parent.name: path.read_text("utf-8") for path in REPO.glob("catalog/*/game.yaml")}
    family = [id]
    for name in family:
        family += [pack for pack, text in games.items() if f"\nextends: {name}\n" in text]
    project.copy(*family)
    return project


@pytest.fixture(scope="module", params=[*SHIPPED, "example", "awkward"])
def bench(request, tmp_path_factory):
    root = tmp_path_factory.mktemp("verdict")
    if request.param == "example":
        return Bench(packed.project(root))
    project = Project(root)
    return Bench(
        awkward.write(project) if request.param == "awkward" else shipped_game(project, request.param)
    )


def homes(bench):
    """Each game and pack, with the catalog that judges its files, and the entries to start from."""
    for game in bench.catalog.all_games.values():
        catalog = bench.catalog.with_pack(game.id) if game.extends else bench.catalog.source_only
        own = [e for e in catalog.entries.values() if e.game in game.lineage and not e.is_formula]
        yield game, catalog, [entry for entry in own if entry.kind != "examples"]


def test_every_file_as_it_stands_has_no_error_and_its_own_stats(bench):
    files = [(document.id, document.fields) for document in bench.catalog.documents]
    warned = {(problem.file, problem.rule) for problem in bench.catalog.problems}
    for (id, typed), verdict in zip(files, bench.verdicts(files), strict=True):
        assert {(f"catalog/{id}.yaml", each["rule"]) for each in verdict["problems"]} <= warned, verdict
        assert verdict["typed"] == typed
        assert "one cannot" not in " ".join(verdict["unjudged"]), id


def test_the_examples_of_every_check(bench):
    """One at a time, with what it has `beside` it. A table's example is laid over the table."""
    failing, alone, batch = {}, [], []
    for game, catalog, _ in homes(bench):
        for check in (
            c for c in catalog.rulebook.library.kinds if isinstance(c, Check) and c.entry.game is game
        ):
            samples = examples.samples(catalog.rulebook, check)[1]
            beside = {entry.id: dict(entry.documents[0].fields) for way, entry in samples.items() if way[1:]}
            for (key,), entry in (pair for pair in samples.items() if not pair[0][1:]):
                id, typed = entry.id, entry.fields
                if entry.kind != "tables":
                    name = f"{check.entry.slug}-{key}"
                    id = f"{game.id}/{entry.kind}/{name}"
                    excuse = {} if "incomplete" in check.reads else {"incomplete": True}
                    typed = entry.documents[0].fields | {"name": name} | excuse
                (alone if beside or entry.kind == "tables" else batch).append((beside, (id, typed)))
                failing |= {(id, json.dumps(typed)): check.entry.slug} if key == "fails" else {}
    found = bench.assert_same([case for _, case in batch])
    for beside, case in alone:
        for id, typed in beside.items():
            bench.project.write(
                f"catalog/{id}.yaml", yaml_text.document({"name": id, "incomplete": True} | typed)
            )
        found += (Bench(bench.project) if beside else bench).assert_same([case])
        for id in beside:
            (bench.project.root / f"catalog/{id}.yaml").unlink()
    assert set(failing.values()) - found.keys() == set()


def test_new_entries_and_variants(bench):
    chance, cases = random.Random(1), []
    for game, catalog, entries in homes(bench):
        typist, likes = Typist(catalog, game, chance), [entry for entry in entries if entry.kind != "tables"]
        equipment = [entry for entry in likes if entry.kind in game.equipment]
        for number in range(600 // len(bench.catalog.all_games) if likes else 0):
            like = chance.choice(equipment if equipment and number % 10 else likes)
            typed = {key: raw for key, raw in like.fields.items() if key not in ("based_on", "formerly")}
            if number % 3 == 0:
                typed = {
                    "based_on": typist.name([like.kind]) if number % 10 == 3 else like.slug
                } | typist.edits(like)
            name = f"New {game.id} {number}"
            cases.append(
                (
                    f"{game.id}/{like.kind}/new-{number}-{game.id}",
                    typist.retyped(typed, like) | {"name": name},
                )
            )
    # A check may read all the entries of another kind, and says nothing if one of those has a mistake.
    kinds = {id.split("/")[1] for id, _ in cases}
    batches = ([case for case in cases if case[0].split("/")[1] == kind] for kind in sorted(kinds))
    found = sum(map(bench.assert_same, batches), Counter())
    assert found["none"] > len(cases) / 10
    assert len(found) > 8


def apart(catalog, entries, chance):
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


def test_changes_and_amendments(bench):
    chance, found = random.Random(2), Counter()
    for game, catalog, entries in homes(bench):
        typist = Typist(catalog, game, chance)
        for kind in game.equipment * (2 if len(entries) < 60 else 1):
            cases = []
            for entry in apart(catalog, [entry for entry in entries if entry.kind == kind], chance):
                own = next((file for file in entry.documents if file.game == game.id), None)
                typed = typist.retyped(own.fields if own else {"amends": entry.id}, entry)
                typed |= typist.edits(entry) if {"amends", "based_on"} & typed.keys() else {}
                cases.append((own.id if own else f"{game.id}/{entry.kind}/{entry.slug}", typed))
            found += bench.assert_same(cases) if cases else Counter()
    assert len(found) > 5


def as_text(fields):
    return json.loads(json.dumps(fields), parse_int=str, parse_float=lambda text: text.removesuffix(".0"))


def test_typing_is_read_as_check_reads_it(bench):
    """But a number that is typed where a text may stand too is the number, as it is without quotes."""
    chance, cases = random.Random(3), []
    for game, catalog, entries in homes(bench):
        typist = Typist(catalog, game, chance, 0.4)
        for like in chance.choices(entries, k=100):
            cases.append(
                (
                    f"{game.id}/{like.kind}/{like.slug}",
                    typist.retyped(typist.retyped({"name": "A"}, like), like),
                )
            )
    respelt = 0
    for (id, typed), verdict in zip(cases, bench.verdicts(cases), strict=True):
        game, kind, name = id.split("/")
        schema = bench.catalog.all_games[game].schemas[f"tables/{name}" if kind == "tables" else kind]
        theirs = entry_files.read(Source("", yaml_text.document(typed)), id, schema)[0].fields
        ours = {key: raw for key, raw in verdict["typed"].items() if key in theirs}
        assert as_text(ours) == as_text(theirs), typed
        respelt += any(typed[key] != raw for key, raw in ours.items())
    assert respelt > 5
