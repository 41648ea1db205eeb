import csv
import io
import json
import re
import shutil
import unicodedata

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from gearbook.tools.export import as_csv
from gearbook.tools.import_.destination import find_destination
from gearbook.tools.import_.plan import Options
from gearbook.tools.import_.planner import plan_import
from gearbook.tools.import_.readers import csv_files
from scratch import REPO

AWKWARD = [
    *("", " ", "-", "—", "n/a", "none", "null", "~", "true", "No", "007", "1", "1.0", "1,000", "1/4", "1e3"),
    *("=2*5", "+1", "-1", "@a", "\t=1", '="7"', "'", "''", "'Tis", "'=1", "'a '", " a", "a ", "a\n", "\n\n"),
    *("[a, b]", "[]", "{a: 1}", "a, b", "a; b", "a|b", "a: b", "a #b", "(a", '"a"', "C:\\n", "C:\n", "*a"),
    *("2-Jan", "2024-01-02", "#REF!", "Total", "name", "a\xa0b", "a\u200bb", "x\nweight: 1", "```", "sep=;"),
]
WORDS = st.sampled_from(AWKWARD)
LETTERS = st.text(
    st.characters(categories=("L", "N", "P", "S", "Zs"), exclude_characters="\ufffd\ufffc"), max_size=6
)
TEXTS = (WORDS | LETTERS | st.builds(str.__add__, WORDS, WORDS)).map(
    lambda t: unicodedata.normalize("NFC", t)
)
WHOLE = st.integers(-(2**53), 2**53)
ANYTHING = st.recursive(
    TEXTS | WHOLE | st.booleans() | st.none() | st.floats(-1e15, 1e15),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["a", "b c", "1", "no"]), inner)
    ),
    max_leaves=5,
)
ENTRIES = st.fixed_dictionaries(
    {"name": TEXTS.filter(lambda text: text.strip() and "\n" not in text)},
    optional={
        "text": TEXTS.filter(lambda text: "[[" not in text),
        "range": TEXTS,
        "weight": st.floats(0, 1e15) | st.sampled_from([1.234, 1000]),
        "capacity": WHOLE,
        "magic": st.booleans(),
        "price": st.sampled_from(["1,500 gp", "1.234 gp", "1 gp 5 sp", "1/2 gp", "0"]),
        "damage": st.sampled_from(["1", "-1", "2d6+1"]),
        "notes": st.lists(TEXTS, max_size=3),
        "levels": st.lists(WHOLE, max_size=3),
        "hits": st.lists(st.fixed_dictionaries({}, optional={"die": TEXTS, "at": WHOLE}), max_size=2),
        "traits": st.sampled_from([[], ["light"], ["big", "thrown (1,000; far)"]]),
        "either": TEXTS | WHOLE | st.none() | st.booleans() | st.lists(TEXTS, max_size=2),
        "free": ANYTHING,
        "=Odd key ": ANYTHING,
        "description": TEXTS,
    },
)


def files_of(project, kind):
    documents = (each for entry in project.load().entries.values() for each in entry.documents)
    return json.dumps({d.id: d.fields for d in documents if d.id.startswith(f"{kind}/")}, sort_keys=True)


def round_trip(project, kind):
    before, result = files_of(project, kind), project.run("export", kind, "--format", "csv")
    assert result.exit_code == 0, result.output
    for row in csv.reader(io.StringIO(result.stdout_bytes.decode("utf-8-sig"))):
        assert not [
            cell for cell in row if re.match(r"\s*[-+=@]", cell) and not re.fullmatch(r"-[\d.e+-]+", cell)
        ]
    shutil.rmtree(project.root / "catalog" / kind)
    imported = project.load_sheet(result.stdout_bytes, to=kind)
    assert imported.exit_code == 0, imported.output
    assert files_of(project, kind) == before
    return re.sub(r"(?m),(\[stamp\]|s-[0-9a-f-]+)\r?$", "", result.stdout)


# Shrinking would take minutes, and a failure names its row and column as it is.
@settings(max_examples=15, phases=[Phase.generate])
@given(entries=st.lists(ENTRIES, min_size=12, max_size=20))
def test_any_valid_entry_reads_back_the_same(trial, entries):
    schema = json.loads(trial.read("schemas/trial/gear.schema.json")) | {"additionalProperties": True}
    schema["properties"]["either"] = {"type": ["string", "integer", "null", "boolean", "array"]}
    trial.write("schemas/trial/gear.schema.json", schema)
    shutil.rmtree(trial.root / "catalog/trial/gear", ignore_errors=True)
    for number, fields in enumerate(entries):
        text = json.dumps(fields, ensure_ascii=False).replace("\u200b", "\\u200b")
        text = re.sub(r"(?<=[A-Z]:)\\([nt])", lambda found: {"n": r"\x0a", "t": r"\x09"}[found[1]], text)
        trial.write(f"catalog/trial/gear/{number}.yaml", text.encode())
    round_trip(trial, "trial/gear")


def test_names_that_look_like_subheadings_sums_marks_or_lots(empty):
    fields = {"weight": {"type": "number"}, "per": {"type": "integer", "x-lot": True}}
    empty.game(gear={"properties": fields})
    names = {"arms": "ARMS:", "bolts-20": "Bolts (20)", "club": "Club*", "d-subtotal": "D subtotal"}
    for file, name in names.items():
        empty.write(f"catalog/trial/gear/{file}.yaml", f"name: '{name}'\n")
    empty.write("catalog/trial/gear/total.yaml", "name: Total\nweight: 1\n")
    assert round_trip(empty, "trial/gear").splitlines()[1] == "ARMS:,"


def test_variants_amendments_and_chosen_file_names(trial):
    trial.write("catalog/trial/gear/line.yaml", "name: Rope\nweight: 2\ntraits: [light, thrown (5)]\n")
    trial.write("catalog/trial/gear/rope.yaml", "name: Rope\nbased_on: line\ntraits: []\nformerly: [cord]\n")
    trial.game("house", extends="trial")
    trial.write("catalog/house/gear/line.yaml", "amends: trial/gear/line\nweight: 3\n")
    assert round_trip(trial, "trial/gear").splitlines() == [
        "name,weight,traits,based_on,formerly,[file]",
        'Rope,2,"light, thrown (5)",,,line',
        "Rope,,[],line,cord,rope",
    ]
    assert round_trip(trial, "house/gear").splitlines() == ["name,weight,amends", ",3,trial/gear/line"]


@pytest.mark.parametrize("game", sorted(path.parent.name for path in REPO.glob("catalog/*/game.yaml")))
def test_every_shipped_kind_imports_as_the_files_that_it_came_from(game, shipped):
    for folder in (path for path in (REPO / "catalog" / game).iterdir() if path.is_dir()):
        sheet = csv_files.read(
            as_csv.kind_csv(shipped, shipped.games[game], folder.name).decode("utf-8-sig"), "sheet"
        )
        place = find_destination(shipped, f"{game}/{folder.name}")
        plan = plan_import(place, sheet, Options(), lambda *_: None)
        assert (plan.problems, plan.changes, plan.unchanged) == ([], {}, len(place.files))
