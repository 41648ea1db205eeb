import pytest

from repository import GEAR, snapshot, start

ROPE = f"{GEAR}/rope.yaml"
TABLE = {"type": "object", "properties": {"rows": {"type": "array"}}}


@pytest.fixture(autouse=True)
def _example(project):
    start(project).game("house", extends="example")


def rename(project, id, name):
    result = project.run("rename", id, name)
    assert result.exit_code == 0, result.output
    assert [problem for problem in project.problems() if problem["severity"] == "error"] == []
    return result.stdout


def refused(project, id, name, status=2):
    before, result = snapshot(project.root), project.run("rename", id, name)
    assert (result.exit_code, snapshot(project.root)) == (status, before)
    return result.stderr


def test_the_file_moves_references_follow_and_the_old_id_still_works(project):
    before = project.read(f"{GEAR}/torch.yaml").replace("torch.png", "brand.png")
    assert rename(project, "example/gear/torch", "brand") == (
        "Renamed example/gear/torch to example/gear/brand (Torch).\n"
        f"  moved {GEAR}/torch.yaml → {GEAR}/brand.yaml\n"
        f"  moved {GEAR}/torch.png → {GEAR}/brand.png\n"
        f"  edited {GEAR}/delvers-kit.yaml\n"
    )
    assert project.read(f"{GEAR}/brand.yaml") == before.replace("Torch\n", "Torch\nformerly: [torch]\n")
    assert project.read(f"{GEAR}/delvers-kit.yaml").endswith("contents: [rope, brand (5)]\n")
    assert project.json("show", "example/gear/torch")["id"] == "example/gear/brand"
    assert not (project.root / GEAR / "torch.yaml").exists()


def test_a_title_becomes_the_name_too(project):
    rename(project, "example/gear/rope", "Sailor's Line: 50 ft")
    assert project.read(f"{GEAR}/sailors-line-50-ft.yaml").startswith(
        'name: "Sailor\'s Line: 50 ft"\nformerly'
    )
    rename(project, "example/gear/torch", "TORCH")
    assert project.read(f"{GEAR}/torch.yaml").startswith("name: TORCH\nsummary")


def test_every_kind_of_mention_is_rewritten_and_nothing_that_only_looks_like_one(project):
    texts = {
        "catalog/house/traits/bulky.yaml": "name: Bulky\nrequires: ['{0}']  # heavy\nsummary: heavy\n",
        "catalog/house/traits/tiny.yaml": 'name: Tiny\nexcludes:\n  - "example/traits/{0}"\n',
        "catalog/house/traits/leaden.yaml": "name: Leaden\nbased_on: {0}\n",
        "catalog/house/traits/tweak.yaml": "amends: example/traits/{0}\nsource: Ours\n",
        "catalog/house/gear/anvil.yaml": (
            "name: Anvil\r\nweight: 9\r\ntraits:\r\n- traits/{0}\r\nnotes: [heavy]\r\n"
        ),
        "catalog/house/rules/load.yaml": (
            "name: Load\norder: 1\ntext: |\n  `[[traits/heavy]]` gives [[traits/{0}]], and\n\n"
            "  [[ example/traits/{0} |heavy]] is not \\[[traits/heavy]] or [[traits/light]].\n"
        ),
        "catalog/house/gear/sack.yaml": 'name: Sack\ntext: "\\u00e9 \\"It\\" is\n  [[traits/{0}]]"\n',
        "catalog/house/game.yaml": (
            "format: 1\nname: House\nlicense: MIT\nextends: example\ntext: See [[traits/{0}]]\n"
        ),
    }
    for file, text in texts.items():
        project.write(file, text.format("heavy").encode())
    rename(project, "example/traits/heavy", "weighty")
    assert {file: project.read(file) for file in texts} == {f: t.format("weighty") for f, t in texts.items()}


def test_amendments_move_with_it_and_an_overridden_field_is_rewritten_too(project):
    project.write("catalog/house/gear/rope.yml", "amends: rope\nweight: 8\n")
    project.write("catalog/house/gear/delvers-kit.yaml", "amends: delvers-kit\ncontents: [torch]\n")
    rename(project, "example/gear/rope", "cord")
    assert project.read("catalog/house/gear/cord.yml") == "amends: cord\nweight: 8\n"
    assert "[cord, torch (5)]" in project.read(f"{GEAR}/delvers-kit.yaml")


def test_a_packs_own_entry_of_the_same_name_keeps_its_mentions(project):
    project.write("catalog/house/gear/rope.yaml", "name: Silk Rope\nbased_on: rope\n")
    project.write("catalog/house/gear/kit.yaml", kit := "name: Kit\ncontents: [rope]\n")
    rename(project, "example/gear/rope", "cord")
    assert project.read("catalog/house/gear/rope.yaml") == "name: Silk Rope\nbased_on: cord\n"
    assert project.read("catalog/house/gear/kit.yaml") == kit


def test_a_name_that_yaml_would_retype_is_quoted(project):
    rename(project, "example/gear/rope", "50")
    assert 'contents: ["50", torch (5)]' in project.read(f"{GEAR}/delvers-kit.yaml")
    rename(project, "example/gear/50", "cord")
    assert 'formerly: [rope, "50"]' in project.read(f"{GEAR}/cord.yaml")
    assert project.problems() == []


def test_other_spellings_aliases_and_former_names_are_mentions_too(project):
    project.edit(ROPE, "price", "formerly: [line]\nprice")
    project.write(f"{GEAR}/kit.yaml", "name: Kit\ncontents: [&r Rope (2), *r, line]\n")
    rename(project, "example/gear/line", "cord")
    assert project.read(f"{GEAR}/kit.yaml") == "name: Kit\ncontents: [&r cord (2), *r, cord]\n"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("name: Rope", "name: Rope\nformerly: [rope]"),
        ("name: Rope  # hemp\r\nweight: 1\r\n", "name: Rope  # hemp\r\nformerly: [rope]\r\nweight: 1\r\n"),
        ("\ufeff  name: Rope\n", "\ufeff  name: Rope\n  formerly: [rope]\n"),
        ("{name: Rope}\n", "{formerly: [rope], name: Rope}\n"),
        ("# Hemp\nname: >\n  Rope\n", "# Hemp\nformerly: [rope]\nname: >\n  Rope\n"),
        ("name: Rope\nformerly: []\n", "name: Rope\nformerly: [rope]\n"),
        ("name: Rope\nformerly: line\n", "name: Rope\nformerly: [line, rope]\n"),
        ("name: Rope\nformerly: [ 'line', ]\n", "name: Rope\nformerly: [ 'line', rope, ]\n"),
        ("formerly:\n  - line  # old\nname: Rope\n", "formerly:\n  - line  # old\n  - rope\nname: Rope\n"),
        ("formerly:\n- line\nname: Rope\n", "formerly:\n- line\n- rope\nname: Rope\n"),
        ("name: Rope\nformerly: [cord, line]\n", "name: Rope\nformerly: [rope, line]\n"),
    ],
)
def test_formerly_is_written_in_the_files_own_manner(project, before, after):
    project.write(ROPE, before.encode())
    rename(project, "example/gear/rope", "cord")
    assert project.read(f"{GEAR}/cord.yaml") == after


def test_renaming_back_restores_every_other_file(project):
    before = snapshot(project.root)
    rename(project, "example/traits/thrown", "hurled")
    rename(project, "example/traits/hurled", "thrown")
    project.edit("catalog/example/traits/thrown.yaml", "formerly: [hurled]\n", "")
    assert snapshot(project.root) == before


def test_a_table_takes_its_schema_its_amendments_and_its_embeds_along(project):
    project.write("schemas/example/tables/loot.schema.json", TABLE)
    project.write("catalog/example/tables/loot.yaml", "name: Loot\nrows: [1]\n")
    project.write("catalog/house/tables/loot.yaml", "amends: loot\nrows: [2]\n")
    project.edit("catalog/example/rules/carrying.yaml", "tables/sizes", "tables/loot")
    rename(project, "example/tables/loot", "treasure")
    assert project.json("show", "example/tables/treasure")["fields"]["rows"] == [2]
    assert "![[tables/treasure]]" in project.read("catalog/example/rules/carrying.yaml")


def test_a_worked_examples_entry_follows(project):
    project.copy("metaforce")
    project.write(
        "catalog/metaforce/armor/coat.yaml", "name: Coat\nsize: medium\ntemplate: medium\ndeflection: 6\n"
    )
    text = "name: Coat\nrule: armor\nquestion: armor\ninputs: {entry: %s}\nexpect: {reflex: -3}\n"
    project.write("catalog/metaforce/examples/coat.yaml", text % "coat")
    rename(project, "metaforce/armor/coat", "jack")
    assert project.read("catalog/metaforce/examples/coat.yaml") == text % "jack"


@pytest.mark.parametrize(
    ("id", "name", "reason"),
    [
        ("example/gear/rpoe", "cord", "did you mean `example/gear/rope`?"),
        ("example/gear/rope", "rope", "is already called"),
        ("example/gear/rope", "Torch", "torch.yaml already exists"),
        ("example/gear/rope", "net", "catalog/house/gear/net.yaml already exists"),
        ("example/gear/rope", "brand", "a former name of example/gear/torch"),
        ("house/gear/net", "rope", "example/gear/rope already exists"),
        ("example/gear/rope", "house/gear/cord", "keeps its game"),
        ("example/gear/rope", "nul", "Windows cannot"),
        ("example/tables/sizes", "bulk", "schemas/example/gear.schema.json names `sizes`"),
    ],
)
def test_what_would_break_is_refused(project, id, name, reason):
    project.write("catalog/house/gear/net.yaml", "name: Net\n")
    project.edit(f"{GEAR}/torch.yaml", "price", "formerly: [brand]\nprice")
    assert reason in refused(project, id, name)


@pytest.mark.parametrize(
    ("game", "kind"),
    [
        ("twtw", "attributes"),
        ("twtw", "hand-attributes"),
        ("metaforce", "enhancements"),
        ("solar-system", "secrets"),
    ],
)
def test_a_games_formulas_follow_what_they_know_by_a_former_name(project, shipped, game, kind):
    project.copy(game, f"{game}-house")
    for file in list((project.root / "catalog" / game / kind).iterdir()):
        file.with_stem(f"new-{file.stem}").write_bytes(
            file.read_bytes() + f"formerly: [{file.stem}]\n".encode()
        )
        file.unlink()
    after = project.load()
    assert after.problems == []
    for id, entry in shipped.entries.items():
        if entry.game.base.id == game:
            assert after.derived(after.entries[id]) == shipped.derived(entry)


def test_an_attribute_that_the_rules_read_can_be_renamed(project):
    project.copy("twtw", "twtw-house")
    assert project.run("rename", "twtw/attributes/top-break", "break-action").exit_code == 0
    answer = project.json("ask", "twtw/reload", "entry=twtw/firearms/smith-wesson-schofield")
    assert (answer["ap"], project.problems()) == (6, [])


def test_a_name_in_a_schemas_condition_must_stay(project):
    condition = '"if": {"properties": {"traits": {"contains": {"const": "light"}}}}, "then": {}, "not"'
    project.edit("schemas/example/gear.schema.json", '"not"', condition)
    assert "gear.schema.json names `light`" in refused(project, "example/traits/light", "handy")


def test_a_shipped_entry_cannot_be_renamed(project):
    project.game("ours", extends="metaforce")
    assert "comes with Gearbook" in refused(project, "metaforce/weapons/greatsword", "claymore")


def test_a_name_that_would_capture_another_kinds_references_is_refused(project):
    project.edit("schemas/example/gear.schema.json", '"x-ref": "gear"', '"x-ref": ["traits", "gear"]')
    assert "would change `Total price` of example/gear/delvers-kit" in refused(
        project, "example/traits/light", "rope"
    )


@pytest.mark.parametrize(
    "text",
    ["name: Kit\ncontents: [rope\n", "name: Kit\ncontents: [rope, {}]\n", "based_on: no\ncontents: [rope]\n"],
)
def test_a_mistake_that_hides_a_mention_stops_it_and_another_does_not(project, text):
    project.write(f"{GEAR}/kit.yaml", text)
    assert f"{GEAR}/kit.yaml may name example/gear/rope" in refused(project, "example/gear/rope", "cord", 1)
    assert project.run("rename", "example/gear/torch", "brand").exit_code == 0


def test_one_read_only_file_stops_all_of_it(project):
    (project.root / GEAR / "delvers-kit.yaml").chmod(0o444)
    assert "delvers-kit.yaml is read-only" in refused(project, "example/gear/rope", "cord")
