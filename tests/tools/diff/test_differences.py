import json
import re
import shutil
import sys
import tempfile

import pytest
from markdown_it import MarkdownIt

from repository import GEAR, commit, git, snapshot, start
from scratch import Project

ARMOR = "name: {}\nsize: medium\ntemplate: {}\ndeflection: 6\n"
SIZES = "catalog/example/tables/sizes.yaml"


@pytest.fixture
def example(project):
    start(project).game("house", extends="example")
    commit(project.root)
    return project


@pytest.fixture
def armory(project):
    project.copy("metaforce")
    project.game("ours", extends="metaforce")
    for name, template in (("Brigandine", "medium"), ("Jack", "medium"), ("Plate", "heavy")):
        project.write(f"catalog/ours/armor/{name.lower()}.yaml", ARMOR.format(name, template))
    commit(project.root)
    return project


def told(project, status=0):
    """The lines about entries."""
    result = project.run("diff", "HEAD")
    assert result.exit_code == status, result.output
    return [line[2:] for line in result.stdout.splitlines() if line.startswith("  ")]


class TestWords:
    def test_an_edit_comes_with_what_follows_from_it(self, armory):
        armory.edit("catalog/ours/armor/brigandine.yaml", "6", "8")
        assert armory.run("diff", "HEAD").stdout == (
            "Since HEAD: 1 changed.\n\nours/armor\n  Brigandine: Deflection 6 → 8, so Reflex −3 → −4\n"
        )

    def test_a_table_lists_every_entry_whose_derived_stats_move(self, armory):
        armory.edit("catalog/metaforce/tables/armor-templates.yaml", "0.8, weight: 1.0", "0.8, weight: 1.5")
        assert told(armory) == [
            "Armor templates: Medium (Weight 1 → 1.5)",
            "  ↳ Brigandine: Weight 1 → 1.5 [ours/armor]",
            "  ↳ Jack: Weight 1 → 1.5 [ours/armor]",
        ]

    def test_an_entry_that_is_edited_and_follows_a_table_says_both(self, armory):
        armory.edit("catalog/metaforce/tables/armor-templates.yaml", "weight: 2.0", "weight: 3")
        armory.edit("catalog/ours/armor/plate.yaml", "Plate", "Harness")
        assert (
            told(armory)[1] == "Harness: Name Plate → Harness, so Weight 2 → 3; also follows Armor templates"
        )

    def test_an_edit_to_another_row_is_not_named_as_a_cause(self, armory):
        armory.edit("catalog/metaforce/tables/armor-templates.yaml", "weight: 2.0", "weight: 3")
        armory.edit("catalog/ours/armor/jack.yaml", "6", "8")
        assert told(armory)[-1] == "Jack: Deflection 6 → 8, so Reflex −3 → −4"

    def test_a_bundle_is_traced_through_a_variant_to_the_edit_that_moved_it(self, example):
        example.write(f"{GEAR}/cord.yaml", "name: Cord\nbased_on: rope\n")
        example.edit(f"{GEAR}/delvers-kit.yaml", "rope", "cord")
        commit(example.root)
        example.edit(f"{GEAR}/rope.yaml", "weight: 10", "weight: 11")
        example.edit(f"{GEAR}/torch.yaml", "an hour", "a day")
        assert told(example) == [
            "Rope: Weight 10 lb → 11 lb",
            "  ↳ Cord: Weight 10 lb → 11 lb",
            "  ↳ Delver's Kit: Total weight 15 lb → 16 lb",
            "Torch: Summary Burns for an hour. → Burns for a day.",
        ]

    def test_a_pack_of_a_shipped_game_shows_what_its_table_does(self, project):
        project.game("ours", extends="metaforce")
        project.write("catalog/ours/armor/jack.yaml", ARMOR.format("Jack", "medium"))
        commit(project.root)
        project.write("catalog/ours/tables/armor-templates.yaml", "amends: armor-templates\nbase_speed: 50\n")
        table, rule, *rest = told(project)
        assert table.startswith("Armor templates: Base speed")
        assert table.endswith(" 30 ft → 50 ft (in ours)")
        assert "to be 30 ft. 2. Choose…" in rule
        assert "to be 50 ft. 2. Choose…" in rule
        assert any(line.startswith("  ↳ Jack: Speed 25 ft → 40 ft") for line in rest)

    def test_a_base_lists_the_variants_that_inherit_the_change(self, example):
        example.write(f"{GEAR}/pike.yaml", "name: Pike\nbased_on: iron-spear\n")
        example.write(f"{GEAR}/dart.yaml", "name: Dart\nbased_on: spear\nsize: small\n")
        commit(example.root)
        example.edit(f"{GEAR}/spear.yaml", "size: large\n", "")
        assert told(example) == [
            "Spear: Size Large → none, so Slots 2 → none",
            "  ↳ Iron Spear: Size Large → none, so Slots 2 → none",
            "  ↳ Pike: Size Large → none, so Slots 2 → none",
        ]

    def test_a_bundle_follows_what_it_holds_however_deep(self, example):
        example.write(f"{GEAR}/crate.yaml", "name: Crate\ncontents: [delvers-kit (2)]\n")
        commit(example.root)
        example.edit(f"{GEAR}/torch.yaml", "weight: 1", "weight: 2")
        assert told(example) == [
            "Torch: Weight 1 lb → 2 lb",
            "  ↳ Crate: Total weight 30 lb → 40 lb",
            "  ↳ Delver's Kit: Total weight 15 lb → 20 lb",
        ]

    def test_an_amendment_names_its_pack_and_cannot_mask_an_edit_to_the_source(self, example):
        example.write("catalog/house/gear/spear.yaml", "amends: spear\ndamage: 1d4\n")
        assert told(example) == ["Spear: Damage 1d6 → 1d4 (in house)"]
        commit(example.root)
        example.edit(f"{GEAR}/spear.yaml", "1d6", "1d12")
        assert told(example) == ["Spear: without packs, Damage 1d6 → 1d12"]

    def test_a_rename_is_a_rename_and_its_rewritten_references_are_no_change(self, example):
        example.run("rename", "example/traits/heavy", "weighty")
        example.run("rename", "example/gear/spear", "Pike")
        example.edit(f"{GEAR}/iron-spear.yaml", "[weighty]", "[thrown (5), weighty]")
        assert told(example) == [
            "Iron Spear: Traits gains Thrown (5)",
            "Pike: renamed from spear; Name Spear → Pike",
            "Heavy: renamed from heavy",
        ]

    def test_a_file_moved_by_hand_is_a_rename_that_loses_its_address(self, example):
        (example.root / GEAR / "glow-rod.yaml").rename(example.root / GEAR / "rod.yaml")
        assert told(example) == [
            "Glow Rod: renamed from glow-rod, whose address stops working unless `formerly` lists it"
        ]

    def test_dropping_a_former_name_is_a_change(self, example):
        example.run("rename", "example/gear/rope", "cord")
        commit(example.root)
        example.edit(f"{GEAR}/cord.yaml", "formerly: [rope]\n", "")
        assert told(example) == ["Rope: Formerly rope → none"]

    def test_reformatting_is_no_change(self, example):
        text = '# Hemp\r\nweight: 10.0\r\nprice: "1 gp"\r\nName: Rope\r\nimage: rope.png\r\n'
        text += "summary: >\r\n  Fifty feet\r\n  of hemp.\r\n"
        (example.root / GEAR / "rope.yaml").unlink()
        example.write(f"{GEAR}/rope.yml", text.encode("utf-16"))
        example.edit(f"{GEAR}/delvers-kit.yaml", " [rope, torch (5)]", "\n  - torch (5)\n  - gear/rope")
        example.edit("catalog/example/rules/carrying.yaml", "Might. Each", "Might.\n  Each")
        example.write(
            "schemas/example/gear.schema.json", json.loads(example.read("schemas/example/gear.schema.json"))
        )
        assert example.run("diff", "HEAD").stdout == "Nothing in the game has changed since HEAD.\n"

    def test_additions_removals_games_and_schemas(self, example):
        example.write("catalog/house/gear/bag.yaml", "name: Bag\nsize: small\ncontents: [rope (2)]\n")
        (example.root / GEAR / "glow-rod.yaml").unlink()
        example.edit("catalog/house/game.yaml", "CC0-1.0", "MIT")
        example.edit("schemas/example/gear.schema.json", '"minimum": 1', '"minimum": 2')
        assert told(example) == [
            "Glow Rod: removed",
            "House: Licence CC0-1.0 → MIT",
            "Bag: added; Size Small, Contents Rope × 2, so Slots 1, Total price 2 gp, Total weight 20 lb",
            "schemas/example/gear.schema.json: changed",
        ]

    def test_a_long_text_shows_the_words_that_differ(self, example):
        example.edit("catalog/example/rules/carrying.yaml", "only one", "two")
        assert told(example) == [
            "Carrying: Text “…You can hold only one [[traits/heavy]] thing at…”"
            " → “…You can hold two [[traits/heavy]] thing at…”"
        ]

    def test_rows_are_matched_by_their_first_cell(self, example):
        example.edit("schemas/example/gear.schema.json", ', "x-rows": "sizes.size"', "")
        commit(example.root)
        example.edit(SIZES, "rows:\n", "rows:\n  - {size: tiny, slots: 0}\n")
        example.edit(SIZES, "slots: 2", "slots: 3")
        assert told(example) == [
            "Sizes: large (Slots 2 → 3), tiny none → (tiny, Slots: 0)",
            "  ↳ Iron Spear: Slots 2 → 3 [example/gear]",
            "  ↳ Spear: Slots 2 → 3 [example/gear]",
        ]

    def test_rows_are_matched_by_their_key_where_the_schema_gives_one(self, example):
        schema = {"properties": {"rows": {"type": "array", "x-key": ["find"]}}}
        example.write("schemas/example/tables/loot.schema.json", schema)
        example.write(
            loot := "catalog/example/tables/loot.yaml", "name: Loot\nrows: [{odds: 1, find: gem}]\n"
        )
        commit(example.root)
        example.edit(loot, "odds: 1", "odds: 2")
        assert told(example) == ["Loot: gem (Odds 1 → 2)"]


class TestFormats:
    def test_json_has_each_value_and_each_cause(self, example):
        example.edit(f"{GEAR}/torch.yaml", "weight: 1", "weight: 2")
        found = example.json("diff", "main")
        assert (found["commit"], found["cautions"]) == (git(example.root, "rev-parse", "HEAD"), [])
        kit, torch = found["changes"]
        assert (kit["edited"], kit["because"], kit["derived"][0]["after"]) == (False, [torch["id"]], 20)
        assert torch["fields"] == [
            {
                "path": ["weight"],
                "title": "Weight",
                "before": 1,
                "after": 2,
                "pack": None,
                "source_only": False,
            }
        ]

    def test_in_markdown_an_entrys_text_stays_text(self, example):
        name = "<img src=x> [a](http://b.example) *c* `d` &amp; ~~e~~ \\"
        example.write(f"{GEAR}/net.yaml", f'name: {json.dumps(name)}\ntext: "x\\n# y\\n::error::z"\n')
        markdown = example.run("diff", "HEAD", "--format", "markdown").stdout
        *_, item = (token for token in MarkdownIt().enable("strikethrough").parse(markdown) if token.children)
        seen = [(child.type, child.content.replace("\u2060", "")) for child in item.children if child.content]
        assert seen == [
            ("text", name),
            ("text", ": added; Text “x # y ::error::z”"),
        ]

    @pytest.mark.parametrize(
        "name",
        [
            "@ann",
            "@us/all",
            "#12",
            "us/rules#12",
            "gh-12",
            "https://a.example",
            "WWW.a.example",
            "a@b.example",
            ":gun:",
        ],
    )
    def test_github_finds_nothing_to_link_once_it_has_read_the_markdown(self, example, name):
        example.write(f"{GEAR}/net.yaml", {"name": name, "summary": f"Ask {name} first."})
        shown = MarkdownIt().render(example.run("diff", "HEAD", "--format", "markdown").stdout)
        assert not re.search(r"(?i)@\w|#\d|gh-\d|://|www\.|:\w+:", shown)
        assert shown.replace("\u2060", "").count(name) == 2

    def test_markdown_is_cut_before_github_would_drop_it(self, example, monkeypatch):
        monkeypatch.setattr("gearbook.cli.diff_reports.MAX_SUMMARY", 50)
        example.edit(f"{GEAR}/torch.yaml", "weight: 1", "weight: 2")
        assert example.run("diff", "HEAD", "--format", "markdown").stdout.endswith("prints it all.\n")


class TestRevisions:
    def test_nothing_is_touched_not_even_the_index(self, example):
        example.edit(f"{GEAR}/torch.yaml", "weight: 1", "weight: 2")
        before = snapshot(example.root)
        assert (len(told(example)), snapshot(example.root)) == (2, before)

    def test_the_project_may_be_in_a_subfolder(self, project):
        start(project).write(f"{GEAR}/épée.yaml", "name: Épée\n")
        commit(project.root.parent)
        project.edit(f"{GEAR}/épée.yaml", "\n", "\nweight: 2\n")
        assert told(project) == ["Épée: Weight none → 2 lb"]

    @pytest.mark.parametrize(
        "revision", ["nope", "--output=x", "-p", "^HEAD", "HEAD..HEAD", "HEAD:catalog", ""]
    )
    def test_an_unknown_revision_is_refused(self, example, revision):
        result = example.run("diff", revision)
        assert (result.exit_code, f"git knows no revision `{revision}`" in result.stderr) == (2, True)

    def test_a_shallow_clone_says_how_to_deepen_it(self, example, tmp_path):
        commit(example.root)
        git(tmp_path, "clone", "--depth=1", example.root.as_uri(), "clone")
        result = Project(tmp_path / "clone").run("diff", "HEAD~1")
        assert (result.exit_code, "shallow clone" in result.stderr, "--unshallow" in result.stderr) == (
            2,
            True,
            True,
        )

    def test_no_repository_no_catalog_and_no_git(self, project, monkeypatch):
        monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(project.root.parent))
        assert "not in a git repository" in project.run("diff", "HEAD").stderr
        commit(project.root)
        assert "there was no catalog/ folder here at `HEAD`" in start(project).run("diff", "HEAD").stderr
        monkeypatch.setenv("PATH", "")
        assert "needs git" in project.run("diff", "HEAD").stderr

    @pytest.mark.parametrize("mistake", [("name: Torch", "name: [Torch"), ("weight: 1", "weight: lots")])
    def test_what_a_mistake_hides_on_either_side_is_not_called_a_change(self, example, mistake):
        example.edit(f"{GEAR}/torch.yaml", *mistake)
        example.edit(f"{GEAR}/glow-rod.yaml", "charges: 3", "charges: 4")
        assert told(example, 1) == ["Glow Rod: Charges 3 → 4"]
        assert "The catalog as it is now has 1 error" in example.run("diff", "HEAD").stderr
        commit(example.root)
        example.edit(f"{GEAR}/torch.yaml", *mistake[::-1])
        assert told(example, 1) == []
        markdown = example.run("diff", "HEAD", "--format", "markdown").stdout
        assert "> The catalog at HEAD has 1 error, so what they hide is left out" in markdown

    def test_a_broken_amendment_is_not_a_withdrawn_one(self, example):
        example.write("catalog/house/gear/spear.yaml", "amends: spear\nsize: small\n")
        commit(example.root)
        example.edit("catalog/house/gear/spear.yaml", "small", "[small")
        assert told(example, 1) == []

    @pytest.mark.parametrize("file", ["schemas/example/gear.schema.json", "catalog/house/game.yaml"])
    def test_a_broken_schema_or_game_leaves_nothing_to_compare(self, example, file):
        example.write(file, "{")
        result = example.run("diff", "HEAD")
        assert (result.exit_code, result.stdout) == (1, "")
        assert f"nothing can be compared. The first is at {file}:1" in result.stderr

    @pytest.mark.skipif(sys.platform == "win32", reason="needs links")
    def test_a_link_is_followed_only_inside_the_revision(self, example, tmp_path):
        (tmp_path / "outside.yaml").write_bytes(b"name: Outside\n")
        (example.root / GEAR / "cord.yaml").symlink_to("rope.yaml")
        (example.root / GEAR / "out.yaml").symlink_to(tmp_path / "outside.yaml")
        commit(example.root)
        for name in ("cord", "out"):
            (example.root / GEAR / f"{name}.yaml").unlink()
        assert told(example) == ["Rope: removed"]

    def test_a_tree_with_dots_in_it_writes_nothing_outside(self, example, tmp_path, monkeypatch):
        (temporary := tmp_path / "temporary").mkdir()
        monkeypatch.setattr(tempfile, "tempdir", str(temporary))
        tree = git(example.root, "rev-parse", "HEAD:catalog")
        for name in ("..", "..", "catalog"):
            tree = git(example.root, "mktree", given=f"040000 tree {tree}\t{name}\n".encode())
        result = example.run("diff", git(example.root, "commit-tree", tree, "-m", "Dots"))
        assert (result.exit_code, snapshot(temporary)) == (2, {})

    def test_a_whole_new_game_is_listed(self, example):
        shutil.rmtree(example.root / "catalog/house")
        example.game("sea", ships={"type": "object"})
        example.write("catalog/sea/ships/raft.yaml", "name: Raft\n")
        assert told(example) == ["House: removed", "Sea: added; Format 1, Licence CC0-1.0", "Raft: added"]
