"""Edits, withdrawals, modifiers and optional packs, in the game's terms."""

import shutil

import pytest

from repository import GEAR, commit, start
from samples import TEXT, WHOLE, closed, list_of

SPEAR, FINE, SIZES = f"{GEAR}/spear.yaml", "catalog/example/modifiers/fine.yaml", "tables/sizes"


@pytest.fixture
def game(project):
    start(project).game("house", extends="example")
    project.game("gritty", extends="example", more="optional: true\n")
    rows = list_of(closed(size=TEXT, slots=WHOLE), **{"x-key": ["size"]})
    project.write(f"schemas/example/{SIZES}.schema.json", closed(rows=rows))
    commit(project.root)
    return project


def amend(project, id, text, pack="house"):
    project.write(f"catalog/{pack}/{id}.yaml", f"amends: example/{id}\n{text}\n")


def told(project, status=0):
    """The lines about entries. What they tell is then committed."""
    result = project.run("diff", "HEAD")
    assert result.exit_code == status, result.output
    commit(project.root)
    return [line[2:] for line in result.stdout.splitlines() if line.startswith("  ")]


class TestEdits:
    @pytest.mark.parametrize(
        ("text", "said", "undone"),
        [
            ("adds: {traits: [light]}", "Traits gains Light", "Traits loses Light"),
            ("removes: [traits.thrown]", "Traits loses Thrown (20)", "Traits gains Thrown (20)"),
            (
                "adds: {traits: [thrown (30)]}",
                "Traits Thrown (20) → Thrown (30)",
                "Traits Thrown (30) → Thrown (20)",
            ),
            ("traits: []", "Traits loses Thrown (20)", "Traits gains Thrown (20)"),
            ("removes: [damage]", "Damage 1d6 → none", "Damage none → 1d6"),
        ],
    )
    def test_a_packs_edit_and_its_undoing(self, game, text, said, undone):
        amend(game, "gear/spear", text)
        assert told(game) == [f"Spear: {said} (in house)"]
        amend(game, "gear/spear", "")
        assert told(game) == [f"Spear: {undone} (in house)"]

    def test_a_cell(self, game):
        amend(game, SIZES, "adds: {rows: [{size: large, slots: 3}]}")
        assert told(game)[:2] == [
            "Sizes: large (Slots 2 → 3) (in house)",
            "  ↳ Iron Spear: Slots 2 → 3 [example/gear]",
        ]
        game.edit(f"catalog/example/{SIZES}.yaml", "slots: 1", "slots: 0")
        assert told(game)[0] == "Sizes: small (Slots 1 → 0)"

    def test_a_row_that_goes_and_one_that_comes_leave_the_rest_alone(self, game):
        game.edit("schemas/example/gear.schema.json", ', "x-rows": "sizes.size"', "")
        commit(game.root)
        amend(game, SIZES, "removes: [rows.small]\nadds: {rows: [{size: huge, slots: 4}]}")
        assert told(game)[0] == (
            "Sizes: small (Size: small, Slots: 1) → none, huge none → (Size: huge, Slots: 4) (in house)"
        )

    def test_a_list_rewritten_as_adds_is_no_change(self, game):
        amend(game, "gear/spear", "traits: [light, thrown (20)]")
        commit(game.root)
        amend(game, "gear/spear", "adds: {traits: [light]}")
        assert told(game) == []

    def test_what_the_game_gains_is_not_laid_to_those_that_add_to_the_list(self, game):
        game.write("catalog/example/traits/long.yaml", "name: Long Reach\n")
        game.write(f"{GEAR}/dart.yaml", "name: Dart\nbased_on: spear\nadds: {traits: [light]}\n")
        amend(game, "gear/spear", "adds: {traits: [light]}")
        commit(game.root)
        game.edit(SPEAR, "[thrown", "[long, thrown")
        assert told(game) == ["Spear: Traits gains Long Reach", "  ↳ Dart: Traits gains Long Reach"]


class TestWithdrawn:
    def test_it_is_withdrawn_and_brought_back(self, game):
        amend(game, "gear/glow-rod", "withdrawn: true")
        [change] = game.json("diff", "HEAD")["changes"]
        assert (change["status"], change["withdrawn_by"], change["fields"]) == ("withdrawn", "house", [])
        assert told(game) == ["Glow Rod: withdrawn by house"]
        amend(game, "gear/glow-rod", "weight: 1")
        assert game.run("diff", "HEAD").stdout.startswith("Since HEAD: 1 brought back.")
        assert told(game) == [
            "Glow Rod: brought back, no longer withdrawn by house; Weight 0.5 lb → 1 lb (in house)"
        ]

    def test_its_own_file_is_still_watched(self, game):
        amend(game, "gear/glow-rod", "withdrawn: true")
        commit(game.root)
        game.edit(f"{GEAR}/glow-rod.yaml", "charges: 3", "charges: 4")
        assert told(game) == ["Glow Rod: without packs, Charges 3 → 4"]
        for pack in ("example", "house"):
            (game.root / f"catalog/{pack}/gear/glow-rod.yaml").unlink()
        assert told(game) == ["Glow Rod: removed"]

    def test_a_stat_takes_its_values_along(self, game):
        amend(game, "derived/slots", "withdrawn: true")
        assert told(game)[:2] == ["Slots: withdrawn by house", "  ↳ Glow Rod: Slots 1 → none [example/gear]"]

    @pytest.mark.parametrize(
        ("sound", "broken"),
        [
            ("withdrawn: true", "withdrawn: [true"),
            ("withdrawn: true", "withdrawn: perhaps"),
            ("adds: {traits: [heavy]}", "adds: {trait: [heavy]}"),
            ("removes: [price]", "removes: {price: 1}"),
        ],
    )
    @pytest.mark.parametrize("pack", ["house", "gritty"])
    def test_a_mistake_undoes_nothing(self, game, sound, broken, pack):
        amend(game, "gear/glow-rod", sound, pack)
        commit(game.root)
        amend(game, "gear/glow-rod", broken, pack)
        game.edit(f"{GEAR}/rope.yaml", "Fifty", "Forty")
        assert told(game, 1) == ["Rope: Summary Fifty feet of hemp. → Forty feet of hemp."]


class TestModifiers:
    @pytest.fixture(autouse=True)
    def _variants(self, game):
        sets = "sets: {price: price * 2, capacity: \"weight + row('sizes', size='small').slots\"}"
        game.write(FINE, f"name: Fine\nfor: gear\n{sets}\n")
        game.write(f"{GEAR}/a.yaml", "name: A\nbased_on: spear\nwith: [fine]\n")
        game.write(f"{GEAR}/b.yaml", "name: B\nbased_on: a\n")
        game.write(f"{GEAR}/c.yaml", "name: C\nbased_on: spear\nwith: [fine]\nprice: 9 gp\ncapacity: 1\n")
        commit(game.root)

    def test_an_edit_is_traced_to_each_variant_that_it_moves(self, game):
        game.edit(FINE, "* 2", "* 4")
        assert told(game) == [
            "Fine: Sets (Price “price * 2” → “price * 4”)",
            "  ↳ A: Price 3 gp → 6 gp [example/gear]",
            "  ↳ B: Price 3 gp → 6 gp [example/gear]",
        ]

    @pytest.mark.parametrize(
        ("id", "old", "new"), [("gear/spear", "weight: 3", "weight: 4"), (SIZES, "slots: 1", "slots: 2")]
    )
    def test_what_its_formula_reads_is_the_cause_and_not_an_edit_to_its_words(self, game, id, old, new):
        game.edit(f"catalog/example/{id}.yaml", old, new)
        game.edit(FINE, "Fine", "Superb")
        changes = {change["name"]: change for change in game.json("diff", "HEAD")["changes"]}
        for name in "AB":
            assert (changes[name]["edited"], changes[name]["because"]) == (False, [f"example/{id}"])

    def test_a_variant_drops_one(self, game):
        game.edit(f"{GEAR}/a.yaml", "with: [fine]\n", "")
        assert told(game) == [
            "A: Modifiers loses Fine, Price 3 gp → 1 gp 5 sp, Capacity 4 → none",
            "  ↳ B: Price 3 gp → 1 gp 5 sp, Capacity 4 → none",
        ]

    def test_a_dropped_one_and_an_edit_to_the_base_are_both_causes(self, game):
        game.edit(f"{GEAR}/a.yaml", "with: [fine]\n", "")
        game.edit(SPEAR, "1 gp 5 sp", "7 gp")
        assert game.json("diff", "HEAD")["changes"][1]["because"] == ["example/gear/a", "example/gear/spear"]

    def test_a_broken_one_moves_nothing(self, game):
        game.edit(FINE, "price * 2", "prise * 2")
        assert told(game, 1) == ["Fine: Sets (Price “price * 2” → “prise * 2”)"]


class TestOptionalPacks:
    def test_an_edit_says_under_which_pack_it_holds(self, game):
        game.game("grittier", extends="gritty")
        commit(game.root)
        amend(game, "gear/torch", "weight: 2", "gritty")
        amend(game, "gear/glow-rod", "withdrawn: true", "gritty")
        game.write("catalog/gritty/gear/club.yaml", "name: Club\n")
        assert {change["under"] for change in game.json("diff", "HEAD")["changes"]} == {"gritty"}
        assert (
            "- **Club**: with gritty chosen, added" in game.run("diff", "HEAD", "--format", "markdown").stdout
        )
        assert told(game) == [
            "Glow Rod: with gritty chosen, withdrawn by gritty",
            "Torch: with gritty chosen, Weight 1 lb → 2 lb",
            "  ↳ Delver's Kit: with gritty chosen, Total weight 15 lb → 20 lb",
            "Club: with gritty chosen, added",
        ]

    @pytest.mark.parametrize("text", ["charges: 1", "withdrawn: true"])
    def test_the_same_edit_in_a_usual_pack_does_not_stand_for_it(self, game, text):
        for pack in ("house", "gritty"):
            amend(game, "gear/glow-rod", text, pack)
        assert [change["under"] for change in game.json("diff", "HEAD")["changes"]] == [None, "gritty"]

    def test_a_base_edit_that_it_hides_or_feels(self, game):
        amend(game, "gear/spear", "damage: 1d8\nadds: {traits: [light]}", "gritty")
        game.write("catalog/gritty/gear/pike.yaml", "name: Pike\nbased_on: spear\n")
        commit(game.root)
        game.edit(SPEAR, "1d6\ntraits: [thrown (20)]", "1d4\ntraits: [thrown (25)]")
        assert game.json("diff", "HEAD")["changes"][0]["fields"][0]["hidden_by"] == ["gritty"]
        assert told(game) == [
            "Spear: Damage 1d6 → 1d4 (hidden by gritty), Traits Thrown (20) → Thrown (25)",
            "  ↳ Pike: with gritty chosen, Traits Thrown (20) → Thrown (25) [gritty/gear]",
        ]

    def test_only_what_it_adds_to_the_story_is_told(self, game):
        amend(game, "gear/spear", "notes: [oiled]", "gritty")
        game.write(f"{GEAR}/pike.yaml", "name: Pike\nbased_on: iron-spear\n")
        commit(game.root)
        amend(game, "gear/spear", "notes: [oiled, breaks on a 1]", "gritty")
        game.edit(f"{GEAR}/iron-spear.yaml", "1d8", "2d4")
        game.write(f"{GEAR}/rod.yaml", "name: Rod\nbased_on: spear\n")
        lines = told(game)
        assert [line.partition(":")[0] for line in lines[:4]] == ["Iron Spear", "  ↳ Pike", "Rod", "Spear"]
        assert lines[4:] == [
            f"  ↳ {name}: with gritty chosen, Notes gains “breaks on a 1”" for name in ("Iron Spear", "Pike")
        ]

    def test_a_new_one_is_told_against_its_game_as_it_is_now(self, game):
        game.game("pulp", extends="example", more="optional: true\n")
        amend(game, "gear/spear", "damage: 1d2", "pulp")
        game.edit(SPEAR, "1d6", "1d4")
        assert told(game) == [
            "Spear: Damage 1d6 → 1d4",
            "Spear: with pulp chosen, Damage 1d4 → 1d2",
            "Pulp: added; Format 1, Licence CC0-1.0, Extends example, Optional Yes",
        ]
        shutil.rmtree(game.root / "catalog/pulp")
        assert told(game) == ["Pulp: removed"]

    def test_a_pack_becomes_optional_and_usual_again(self, game):
        amend(game, "gear/spear", "damage: 1d4")
        amend(game, "gear/glow-rod", "withdrawn: true")
        game.write("catalog/house/gear/net.yaml", "name: Net\n")
        commit(game.root)
        game.game("house", extends="example", more="optional: true\n")
        assert told(game) == [
            "House: Optional none → Yes; it is now off unless it is chosen",
            "  ↳ Glow Rod: brought back, no longer withdrawn by house [example/gear]",
            "  ↳ Spear: Damage 1d4 → 1d6 (in house) [example/gear]",
        ]
        game.game("house", extends="example")
        game.edit("catalog/house/gear/net.yaml", "\n", "\nweight: 1\n")
        assert told(game) == [
            "House: Optional Yes → none; it need no longer be chosen",
            "  ↳ Glow Rod: withdrawn by house [example/gear]",
            "  ↳ Spear: Damage 1d6 → 1d4 (in house) [example/gear]",
            "Net: with house chosen, Weight none → 1 lb",
        ]

    def test_a_usual_packs_edit_that_a_later_pack_masks(self, game):
        game.game("later", extends="house")
        amend(game, "gear/spear", "damage: 1d4")
        amend(game, "gear/spear", "damage: 1d2", "later")
        commit(game.root)
        amend(game, "gear/spear", "damage: 1d12")
        assert told(game) == ["Spear: with house chosen, Damage 1d4 → 1d12"]

    @pytest.mark.parametrize("pack", ["house", "gritty"])
    def test_a_packs_own_fields(self, game, pack):
        file = f"schemas/{pack}/gear.schema.json"
        game.write(file, {"properties": {"rarity": {"enum": ["common", "rare"]}}})
        assert told(game) == [f"{file}: gains Rarity"]
        game.edit(file, "common", "usual")
        assert told(game) == [f"{file}: changed"]
        (game.root / file).unlink()
        assert told(game) == [f"{file}: loses Rarity"]
