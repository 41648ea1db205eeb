"""`gearbook apply`: what it writes, what it says, and when the entry has moved on."""

import pytest

from samples import GEAR, TEXT, WHOLE

SPEAR = "catalog/example/gear/spear.yaml"
HEAVIER = "propose: example/gear/spear\nsets: {weight: 4}\nwas: {weight: 3}\n"


def applied(project, proposal, *options):
    result = project.run("apply", "-", *options, input=proposal)
    assert result.exit_code == 0, result.output
    return result.output


def test_it_changes_only_its_fields_and_tells_the_knock_on_effects(project):
    project.edit(SPEAR, "weight: 3", "# From page 9.\nweight: 3  # dry")
    before = project.read(SPEAR)
    project.write(
        "errata.txt", HEAVIER.replace("3}", "3, damage: 1d6}") + "clears: [damage]\nwhy: The errata.\n"
    )
    result = project.run("apply", "errata.txt")
    assert result.output.splitlines() == [
        f"Changed {SPEAR}.",
        "",
        "example/gear",
        "  Spear: Weight 3 lb → 4 lb, Damage 1d6 → none",
        "    ↳ Scout: Total weight 13 lb → 14 lb; without packs, Total weight 19 lb → 20 lb [example/kits]",
        "",
        "Why: The errata.",
    ]
    assert project.read(SPEAR) == before.replace("weight: 3", "weight: 4").replace("damage: 1d6\n", "")


def test_a_dry_run_writes_nothing(refused):
    assert f"Would change {SPEAR}.\n\nexample/gear\n  Spear: Weight" in refused(
        HEAVIER, "--dry-run", status=0
    )


@pytest.mark.parametrize(
    ("proposal", "id", "fields"),
    [
        (
            "example-house/gear/копьё\nsets: {name: Копьё, weight: 2}",
            "example-house/gear/копьё",
            {"weight": 2},
        ),
        (
            "example-house/gear/spear\nsets: {amends: example/gear/spear, weight: 4}",
            "example/gear/spear",
            {"weight": 4},
        ),
        (
            "example-house/gear/pike\nsets: {name: Pike, based_on: spear}",
            "example-house/gear/pike",
            {"weight": 3},
        ),
        (
            "example-house/gear/rope\nsets: {adds: {traits: [light]}}",
            "example/gear/rope",
            {"traits": ["light"]},
        ),
        ("example-house/traits/long\nsets: {name: Long}", "example-house/traits/long", {"name": "Long"}),
    ],
)
def test_a_second_time_is_harmless_and_says_so(project, refused, proposal, id, fields):
    applied(project, f"propose: {proposal}")
    assert fields.items() <= project.load().entries[id].fields.items()
    assert "has this change already" in refused(f"propose: {proposal}", status=0)


def test_values_are_read_as_the_schema_reads_them(project):
    project.game(gear=GEAR)
    file = "catalog/trial/gear/colt.yaml"
    project.write(file, "name: 1873\nBonus: +2\nweight: 2.0\nrare: yes\n")
    was = "was: {name: '1873', bonus: 2, weight: 2, rare: true}"
    said = applied(
        project, f"propose: trial/gear/colt\nsets: {{name: No, bonus: +3, Maker: .44, tags: [1, no]}}\n{was}"
    )
    assert (
        project.read(file)
        == 'name: "No"\nBonus: 3\nweight: 2.0\nrare: yes\nmaker: ".44"\ntags: ["1", "no"]\n'
    )
    assert "warning" not in said
    applied(project, "propose: trial/gear/colt\nclears: [maker]\nwas: {maker: .44, name: No}")
    assert "maker" not in project.read(file)


def test_a_field_that_the_file_holds_decides_the_type_of_one_that_is_set(project):
    branches = {"if": {"properties": {"sort": {"const": "gun"}}}, "then": {"properties": {"size": TEXT}}}
    project.game(gear={"properties": {"sort": TEXT}, "else": {"properties": {"size": WHOLE}}} | branches)
    for sort, size in (("gun", "44"), ("bag", 44)):
        project.write(f"catalog/trial/gear/{sort}.yaml", f"name: {sort}\nsort: {sort}\n")
        applied(project, f"propose: trial/gear/{sort}\nsets: {{size: 44}}")
        assert project.load().entries[f"trial/gear/{sort}"].fields["size"] == size


def test_a_plus_in_an_amendment_gets_the_warning_that_check_would_give(project):
    said = applied(project, "propose: example-house/gear/rope\nsets: {weight: +2}\nwas: {weight: 4}")
    assert "it does not add to what is inherited\n  --> proposal:2:16" in said


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ("sets: {weight: 4}\nwas: {weight: 2}", "now has `weight` as `3`, not `2`\n  --> proposal:3:7"),
        ("sets: {weight: 4}", "now has `weight` as `3`, which `was` does not say"),
        ("clears: [weight]", "now has `weight` as `3`, which `was` does not say"),
        ("sets: {weight: 4}\nwas: {weight: 3, size: small}", "now has `size` as `large`, not `small`"),
        ("sets: {notes: [a]}\nwas: {notes: [b]}", "no longer has `notes`"),
        ("sets: {name: Spear, notes: [a]}", "now has `name` as `Spear`"),
    ],
)
def test_a_file_that_no_longer_agrees(refused, change, words):
    assert words in refused(f"propose: example/gear/spear\n{change}")


def test_a_file_that_has_gone(project, refused):
    (project.root / SPEAR).rename(project.root / SPEAR.replace("spear", "pike"))
    assert f"{SPEAR} is not there" in refused(HEAVIER)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ("sets:\n  wieght: 2", "`wieght` is not a field of Gear\n  --> proposal:3:3"),
        ("sets: {weight: lots}\nwas: {weight: 3}", "--> proposal:2:16"),
        ("sets:\n  traits: [heavy, hevy]\nwas: {traits: [thrown (20)]}", "traits\n  --> proposal:3:19"),
        ("sets: {weight: 30}\nwas: {weight: 3}", "error[too-heavy-to-throw]"),
        ("clears: [name]\nwas: {name: Spear}", "--> proposal:2:10"),
        ("sets: {weight: 4}\nclears: [weight]", "both set and cleared"),
    ],
)
def test_a_new_error_is_located_in_the_proposal(refused, change, words):
    assert words in refused(f"propose: example/gear/spear\n{change}")


def test_an_error_that_it_causes_in_another_file(refused):
    said = refused("propose: example/traits/heavy\nsets: {needs: [notes]}\nwas: {needs: [weight]}")
    assert "--> catalog/example-house/gear/war-pick.yaml:5" in said


def test_it_cannot_empty_a_file(project, refused):
    project.write("catalog/example/gear/rag.yaml", "name: Rag\n")
    assert "cannot delete" in refused("propose: example/gear/rag\nclears: [name]\nwas: {name: Rag}")


def test_old_errors_do_not_block_it_and_it_can_mend_them(project):
    project.write("catalog/example/gear/rag.yaml", "name: Rag\nweight: lots\ncolour: red\n")
    project.edit(SPEAR, "size: large", "size: vast")
    assert "error" not in applied(project, HEAVIER)
    applied(
        project,
        "propose: example/gear/rag\nsets: {weight: 1}\nclears: [colour]\nwas: {weight: lots, colour: red}",
    )
    assert project.read("catalog/example/gear/rag.yaml") == "name: Rag\nweight: 1\n"


def test_a_file_that_cannot_be_read_is_not_replaced(project, refused):
    project.write(SPEAR, "name: [Spear\n")
    assert "run `gearbook check`" in refused(HEAVIER)


def test_a_yml_file_gets_no_twin(project):
    (project.root / SPEAR).rename(project.root / SPEAR.replace("yaml", "yml"))
    applied(project, HEAVIER)
    assert "weight: 4" in project.read(SPEAR.replace("yaml", "yml"))
    assert not (project.root / SPEAR).exists()


@pytest.fixture
def wreck(project):
    """An incomplete ship, whose crew the game states and whose guns a pack stands in for."""
    ships = {
        "required": ["crew", "guns", "sails"],
        "properties": {"crew": WHOLE, "guns": WHOLE, "sails": WHOLE},
    }
    project.game("fleet", ships=ships)
    project.game("ours", extends="fleet")
    project.write("catalog/fleet/ships/wreck.yaml", "name: Wreck\ncrew: 12\nincomplete: true\n")
    project.write("catalog/ours/ships/wreck.yaml", "amends: fleet/ships/wreck\nguns: 4\n")


@pytest.mark.parametrize(
    ("game", "sets", "rest", "key", "value"),
    [
        ("fleet", "", "clears: [crew]\nwas: {crew: 12}", "crew", 12),
        ("ours", "", "clears: [guns]\nwas: {guns: 4}", "guns", 4),
        ("ours", "removes: [crew], ", "", "crew", 12),
    ],
)
def test_an_incomplete_entry_loses_a_required_value_only_on_purpose(
    project, wreck, refused, game, sets, rest, key, value
):
    start = f"propose: {game}/ships/wreck\nsets: {{{sets}"
    said = refused(f"{start}source: p. 9}}\n{rest}")
    assert f"`{key}` is required, and fleet/ships/wreck would lose its value, `{value}`" in said
    applied(project, f"{start}incomplete: true}}\n{rest}")
    assert key in project.load().entries["fleet/ships/wreck"].wanted


def test_a_stand_in_does_not_excuse_losing_the_books_value(project, wreck, refused):
    project.edit("catalog/ours/ships/wreck.yaml", "guns: 4", "crew: 9")
    said = refused("propose: fleet/ships/wreck\nclears: [crew]\nwas: {crew: 12}")
    assert "would lose its value, `12`\n  --> proposal:2:10" in said
    applied(project, "propose: ours/ships/wreck\nclears: [crew]\nwas: {crew: 9}")
