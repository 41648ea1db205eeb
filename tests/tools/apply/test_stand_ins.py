"""A proposal gives a value that a pack with `fills_gaps` has stood in for."""

import os

import pytest

from pictured import picture
from samples import TEXT, WHOLE
from scratch import Project

BOOK, GAPS = "catalog/fleet/ships/wreck.yaml", "catalog/gaps/ships/wreck.yaml"
AMENDS = "amends: fleet/ships/wreck\n"
FILLS = "fills_gaps: true\n"
ROW = {"properties": {"wind": TEXT, "knots": WHOLE, "drift": WHOLE}, "required": ["wind", "knots"]}


@pytest.fixture
def project(tmp_path):
    """A wreck whose crew and guns the book does not give."""
    project = Project(tmp_path / "project")
    fields = {
        "crew": WHOLE,
        "guns": WHOLE,
        "gunners": WHOLE | {"x-at-most": "crew"},
        "marks": {"type": "array", "items": TEXT | {"x-ref": "marks"}},
    }
    project.game(
        "fleet", ships={"required": ["crew", "guns"], "properties": fields}, marks={"type": "object"}
    )
    rows = {"type": "array", "x-key": ["wind"], "items": ROW | {"type": "object"}}
    project.write(
        "schemas/fleet/tables/winds.schema.json", {"required": ["rows"], "properties": {"rows": rows}}
    )
    project.write("catalog/fleet/tables/winds.yaml", "name: Winds\nincomplete: true\n")
    project.write("catalog/fleet/marks/swift.yaml", "name: Swift\ntakes: integer\n")
    project.write("catalog/fleet/marks/leaky.yaml", "name: Leaky\n")
    project.write("catalog/fleet/marks/sound.yaml", "name: Sound\nexcludes: [leaky]\n")
    project.write(BOOK, "name: Wreck\nincomplete: true\n")
    project.game("gaps", extends="fleet", more=FILLS)
    return project


def give(project, sets, id="fleet/ships/wreck", completes=False):
    """What `apply` says, of a proposal after which `check` has nothing to say."""
    rest = "clears: [incomplete]\nwas: {incomplete: true}" if completes else ""
    result = project.run("apply", "-", input=f"propose: {id}\nsets: {{{sets}}}\n{rest}")
    assert result.exit_code == 0, result.output
    assert project.problems() == []
    return result.output


def left_in(project, file):
    return project.read(file) if (project.root / file).exists() else None


def test_the_stand_in_goes_and_the_rest_of_its_file_stays_as_typed(project, refused):
    typed = f"# Guesses.\n{AMENDS}\nguns:   4  # by her ports\ncrew: 9\nsummary: 'A hulk.'\n".replace(
        "\n", "\r\n"
    )
    project.write(GAPS, typed.encode())
    proposal = "propose: fleet/ships/wreck\nsets: {crew: 12}"
    assert f"Would change {GAPS}" in refused(proposal, "--dry-run", status=0)
    assert give(project, "crew: 12").splitlines() == [
        f"Changed {BOOK}.",
        f"Changed {GAPS}: it no longer stands in for `crew`.",
        "",
        "fleet/ships",
        "  Wreck: Crew 9 → 12; without packs, Crew none → 12",
    ]
    assert project.read(GAPS) == typed.replace("crew: 9\r\n", "")
    wreck = project.load().entries["fleet/ships/wreck"]
    assert (wreck["crew"], wreck.origins["crew"], wreck.origins["guns"]) == (12, "fleet", "gaps")
    assert "has this change already" in refused(proposal, status=0)


@pytest.mark.parametrize(
    ("more", "completes", "left"),
    [
        ("", False, None),
        ("# yaml-language-server: $schema=x\n", False, None),
        ("incomplete: false\n", True, None),
        ("incomplete: true\n", True, None),
        ("incomplete: false\n", False, "incomplete: false\n"),
        ("# Ann's guess.\nincomplete: false\n", True, "# Ann's guess.\n"),
        ("formerly: [hulk]\n", True, "formerly: [hulk]\n"),
        ("withdrawn: true\n", True, "withdrawn: true\n"),
        ("removes: [guns]\n", True, "guns: 4\nremoves: [guns]\n"),
    ],
)
def test_an_amendment_is_deleted_if_it_has_nothing_left_to_say(project, more, completes, left):
    project.write(GAPS, f"{AMENDS}crew: 12\nguns: 4\n{more}")
    said = give(project, "crew: 12, guns: 6", completes=completes)
    assert left_in(project, GAPS) == (left and AMENDS + left)
    assert (f"Deleted {GAPS}: it only stood in for `crew` and `guns`." in said) == (left is None)


def test_each_pack_that_fills_gaps_gives_way_and_no_other(project):
    project.game("more-gaps", extends="gaps", more=FILLS)
    project.game("other-gaps", extends="fleet", more=f"{FILLS}optional: true\n")
    project.game("table", extends="gaps", more="optional: true\n")
    files = [f"catalog/{pack}/ships/hulk.yaml" for pack in ("gaps", "more-gaps", "other-gaps", "table")]
    for file in files:
        project.write(file, "amends: wreck\ncrew: 9\n")
    give(project, "crew: 12")
    assert [left_in(project, file) for file in files] == [None, None, None, "amends: wreck\ncrew: 9\n"]


def test_only_the_packs_on_top_of_an_edition_give_way_to_it(project):
    project.game("errata", extends="fleet", more="house: false\noptional: true\n")
    project.game("errata-gaps", extends="errata", more=FILLS)
    for pack in ("gaps", "errata-gaps"):
        project.write(f"catalog/{pack}/ships/wreck.yaml", f"{AMENDS}crew: 9\n")
    give(project, "amends: fleet/ships/wreck, crew: 12", "errata/ships/wreck")
    assert left_in(project, "catalog/errata-gaps/ships/wreck.yaml") is None
    assert left_in(project, GAPS) == f"{AMENDS}crew: 9\n"


def test_a_variant_gives_up_a_stand_in_for_what_it_now_inherits(project):
    project.edit(BOOK, "\n", "\nguns: 2\n")
    for name, own in {"sloop": "wreck", "cutter": "sloop", "barge": "wreck\ncrew: 3"}.items():
        project.write(f"catalog/fleet/ships/{name}.yaml", f"name: {name}\nbased_on: {own}\n")
    project.write("catalog/gaps/ships/cutter.yaml", "amends: cutter\ncrew: 5\nguns: 1\n")
    project.write("catalog/gaps/ships/barge.yaml", "amends: barge\nsummary: Slow.\n")
    project.write("catalog/gaps/ships/raft.yaml", "name: Raft\nbased_on: wreck\ncrew: 1\n")
    result = project.run(
        "apply", "-", input="propose: fleet/ships/wreck\nsets: {crew: 12, guns: 6}\nwas: {guns: 2}"
    )
    assert project.problems() == [], result.output
    assert project.read("catalog/gaps/ships/cutter.yaml") == "amends: cutter\nguns: 1\n"
    crews = {entry.slug: entry["crew"] for entry in project.load().entries.values() if entry.kind == "ships"}
    assert crews == {"wreck": 12, "sloop": 12, "cutter": 12, "barge": 3, "raft": 1}


@pytest.mark.parametrize(
    ("typed", "given", "left"),
    [
        ("adds: {marks: [swift (3), leaky]}\n", "swift (2)", "adds: {marks: [leaky]}\n"),
        ("adds: {marks: [swift (2)]}\n", "swift (2)", None),
        ("marks: [swift (3), leaky]\n", "swift (2)", None),
        ("adds: {marks: [swift (3), leaky]}\n", "sound", "adds: {marks: [swift (3)]}\n"),
    ],
)
def test_an_added_item_goes_if_the_book_gives_it_or_excludes_it(project, typed, given, left):
    project.write(GAPS, AMENDS + typed)
    give(project, f"marks: [{given}]")
    assert left_in(project, GAPS) == (left and AMENDS + left)


WINDS = """\
amends: fleet/tables/winds
rows:
  - {wind: calm, knots: 1}
  # At sea.
  - {wind: fresh,  knots: 5}
  - {wind: gale, knots: 9, drift: 2}
"""


def test_the_rows_of_a_table_are_given_a_few_at_a_time(project):
    file, id = "catalog/gaps/tables/winds.yaml", "fleet/tables/winds"
    project.write(file, WINDS)
    rows = "{wind: calm, knots: 0}, {wind: gale, knots: 11}"
    give(project, f"rows: [{rows}]", id)
    kept = "  rows:\n    # At sea.\n    - {wind: fresh,  knots: 5}\n    - {wind: gale, drift: 2}\n"
    assert project.read(file) == f"amends: {id}\nadds:\n{kept}"
    proposal = f"propose: {id}\nsets: {{rows: [{rows}, {{wind: fresh, knots: 6}}]}}\nwas: {{rows: [{rows}]}}"
    assert "no longer stands in for part of what it added" in project.run("apply", "-", input=proposal).output
    assert project.load().entries[id]["rows"] == [
        {"wind": "calm", "knots": 0},
        {"wind": "gale", "knots": 11, "drift": 2},
        {"wind": "fresh", "knots": 6},
    ]


@pytest.mark.parametrize("is_needed", [False, True])
def test_a_complete_table_keeps_the_packs_rows_only_if_something_needs_them(project, is_needed):
    project.write("catalog/gaps/tables/winds.yaml", WINDS)
    if is_needed:
        project.game("table", extends="gaps")
        project.write(
            "catalog/table/tables/winds.yaml", "amends: winds\nadds: {rows: [{wind: fresh, drift: 1}]}\n"
        )
    give(project, "rows: [{wind: calm, knots: 0}]", "fleet/tables/winds", completes=True)
    knots = [row["knots"] for row in project.load().entries["fleet/tables/winds"]["rows"]]
    assert knots == ([0, 5, 9] if is_needed else [0])


def test_a_stand_in_that_no_longer_fits_goes_too_but_a_house_rule_refuses(project, refused):
    project.write(GAPS, f"{AMENDS}crew: 20\nguns: 4\ngunners: 16\nremoves: [gunners]\nincomplete: false\n")
    project.edit(BOOK, "\n", "\ngunners: 2\n")
    assert f"--> {GAPS}:4:10" in refused("propose: fleet/ships/wreck\nsets: {crew: 12}")
    project.edit(GAPS, "removes: [gunners]\n", "")
    project.edit(BOOK, "gunners: 2\n", "")
    said = give(project, "crew: 12")
    assert (
        "`crew` and `gunners` (which no longer fits: `gunners` is 16, but `crew` allows at most 12)" in said
    )
    assert project.read(GAPS) == f"{AMENDS}guns: 4\nincomplete: false\n"


def test_a_pack_stops_calling_an_entry_complete_when_it_cannot_be(project):
    project.edit("schemas/fleet/ships.schema.json", '"guns"', '"gunners"')
    project.write(GAPS, f"{AMENDS}incomplete: false\ncrew: 20\nguns: 4\ngunners: 16\n")
    give(project, "crew: 12")
    assert project.read(GAPS) == f"{AMENDS}guns: 4\n"


def test_a_picture_that_stood_in_goes_with_its_credit(project):
    project.write(GAPS, f"{AMENDS}image: guess.png\nimage_credit: Ann\ncrew: 9\n")
    guess = project.write("catalog/gaps/ships/guess.png", picture())
    project.write("catalog/fleet/ships/wreck.png", picture(colour="blue"))
    give(project, "image: wreck.png")
    assert (project.read(GAPS), guess.exists()) == (f"{AMENDS}crew: 9\n", False)


def test_a_stand_in_with_a_mistake_or_another_spelling_goes_too(project):
    project.write(GAPS, f"{AMENDS}Crew: 9\nguns: many\n")
    give(project, "crew: 12, guns: 6")
    assert left_in(project, GAPS) is None


@pytest.mark.skipif(os.name == "nt", reason="links need rights")
def test_an_amendment_behind_a_link_is_left_with_a_warning(project):
    behind = project.write("elsewhere.yaml", f"{AMENDS}crew: 9\n")
    (project.root / GAPS).parent.mkdir()
    (project.root / GAPS).symlink_to(behind)
    result = project.run("apply", "-", input="propose: fleet/ships/wreck\nsets: {crew: 12}")
    assert "warning[hidden-by-pack]" in result.output
    assert project.read(GAPS) == f"{AMENDS}crew: 9\n"


def test_a_pack_that_comes_with_gearbook_is_left_with_a_warning(project):
    project.copy("metaforce")
    project.game("ours", extends="metaforce-house")
    result = project.run("apply", "-", input="propose: metaforce/items/key\nsets: {durability: consumable}")
    assert "metaforce-house comes with Gearbook, so copy it into this project" in result.output
    assert not (project.root / "catalog/metaforce-house").exists()
