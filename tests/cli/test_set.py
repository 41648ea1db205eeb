"""`gearbook set`."""

import pytest

import delve

GEAR, OURS = "catalog/delve/gear", "catalog/ours/gear"


@pytest.fixture
def game(project):
    return delve.write(project)


def files(project):
    return {path: path.read_bytes() for path in project.root.rglob("*") if path.is_file()}


def run(project, *args):
    result = project.run("set", *args)
    assert result.exit_code == 0, result.output
    return result.stdout


def test_only_the_value_is_typed_again(game):
    text = "\ufeff# errata\r\nprice: 50 sp  # in town\r\nname: Axe\r\ndamage: d6\r\n"
    game.write(f"{GEAR}/axe.yaml", text.encode("utf-16-le"))
    said = run(game, "delve/gear", "price = price * 2", "damage = damage + 1")
    new = text.replace("50 sp", "100 sp").replace("d6", "d6+1")
    assert (game.root / GEAR / "axe.yaml").read_bytes() == new.encode("utf-16-le")
    assert "Changed 4 files." in said
    assert "Chalk: Price 2 cp → 4 cp" in said
    assert "1 entry left alone, as the new `price` is unknown (Mule: it has no `price`)." in said


def test_each_assignment_sees_the_catalog_as_it_was(game):
    run(game, "delve/gear", "weight = armor", "armor = weight", "hit_points = 1", "--where", "armor > 0")
    assert "weight: 4\narmor: 30\ntraits: [bulky]\nhit-points: 1\n" in game.read(f"{GEAR}/mail.yaml")


def test_a_dry_run_and_a_value_that_is_there_write_nothing(game):
    before = files(game)
    assert "Pike: Weight 9 → 18" in run(game, "delve/gear", "weight = weight * 2", "--dry-run")
    assert "Nothing to change" in run(game, "delve/gear", "hands = hands", "cursed = false", "edges = edges")
    assert "4 entries left alone, as the new `weight` is null" in run(game, "delve/gear", "weight = null")
    assert files(game) == before


@pytest.fixture
def variants(game):
    game.write("catalog/delve/modifiers/light.yaml", "name: Light\nfor: gear\nsets: {weight: weight / 27}\n")
    game.write(f"{GEAR}/a.yaml", "name: A\nbased_on: b\n")
    game.write(f"{GEAR}/b.yaml", "name: B\nbased_on: c\nwith: [light]\n")
    game.write(f"{GEAR}/c.yaml", "name: C\nbased_on: pike\n")
    return game


def test_a_variant_that_inherits_the_result_is_left_alone(variants):
    said = run(variants, "delve/gear", "weight = weight * 2")
    assert "Changed 3 files." in said
    assert "↳ A: Weight 0.3333 → 0.6667" in said


def test_a_variant_that_would_not_inherit_it_gets_it_once(variants):
    run(variants, "delve/gear", "weight = ceil(weight) + 1")
    assert ["weight" in variants.read(f"{GEAR}/{name}.yaml") for name in "abc"] == [False, True, False]
    entries = variants.load().entries
    assert [entries[f"delve/gear/{name}"]["weight"] for name in "abc"] == [2, 2, 10]


def test_a_variant_that_is_not_selected_is_told_to_follow(variants):
    said = run(variants, "delve/gear", "price = '6 gp'", "--where", "name == 'Pike' or name == 'B'")
    assert "2 variants not set, but changed by inheriting: `A` and `C`." in said


def test_a_variant_keeps_its_result_when_its_modifier_reads_another_changed_entry(game):
    modifier = (
        "name: Like mail\nfor: gear\nsets:\n  weight: max(e.weight for e in entries('gear') if e == 'mail')\n"
    )
    game.write("catalog/delve/modifiers/like-mail.yaml", modifier)
    game.write(f"{GEAR}/a.yaml", "name: A\nbased_on: pike\nwith: [like-mail]\n")
    run(game, "delve/gear", "weight = 40 if name == 'Mail' else weight")
    assert game.read(f"{GEAR}/a.yaml").endswith("weight: 30\n")


def test_a_pack_gets_amendments_and_the_authors_files_stay(game):
    game.game("ours", extends="delve", more="optional: true\n")
    game.write(f"{OURS}/heavier.yaml", "amends: delve/gear/mail  # ours\nweight: 40\n")
    game.write(f"{OURS}/pike.yaml", "name: Our Pike\nbased_on: delve/gear/pike\nweight: 1\n")
    before = {path: data for path, data in files(game).items() if "ours" not in path.parts}
    run(game, "ours/gear", "weight = weight * 2", "tags = tags + ['old']", "--where", "weight >= 1")
    assert game.read(f"{OURS}/heavier.yaml") == "amends: delve/gear/mail  # ours\nweight: 80\ntags: [old]\n"
    assert game.read(f"{OURS}/pike.yaml").endswith("pike\nweight: 2\n")
    amendment = "amends: delve/gear/pike\nweight: 18\nadds:\n  tags: [old]\n"
    assert game.read(f"{OURS}/pike-amended-2.yaml") == amendment
    assert before.items() <= files(game).items()


def test_an_amendment_that_has_nothing_left_to_say_goes(game):
    game.game("ours", extends="delve")
    game.write(f"{OURS}/mail.yaml", "amends: delve/gear/mail\nweight: 60\n")
    run(game, "ours/gear", "weight = 30", "--where", "weight == 60")
    assert not (game.root / OURS / "mail.yaml").exists()


def test_a_packs_value_is_not_read_and_is_told_to_hide_a_result(game):
    game.game("ours", extends="delve")
    game.write(f"{OURS}/mail.yaml", "amends: delve/gear/mail\nweight: 40\n")
    said = run(game, "delve/gear", "weight = weight * 2")
    assert "weight: 60" in game.read(f"{GEAR}/mail.yaml")
    assert "1 result hidden by the values of the pack ours: `Mail`." in said


def test_a_value_that_only_a_pack_has_is_pointed_to(game):
    game.game("ours", extends="delve")
    game.write(f"{OURS}/mule.yaml", "amends: delve/gear/mule\nprice: 8 gp\n")
    assert "run it on ours/gear too" in run(game, "delve/gear", "price = price * 2")
    assert "price" not in game.read(f"{GEAR}/mule.yaml")


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["slots = 1"], "`slots` is a derived stat"),
        (["wieght = 1"], "did you mean `weight`?"),
        (["weight = 2 * wieght"], "| weight = 2 * wieght\n   |              ^^^^^^\n"),
        (["weight == 1"], "write one `=`"),
        (["weight *= 2"], "`weight = weight * …`"),
        (["weight ="], "this formula is empty"),
        (["weight", "=", "1"], "write it in quotes"),
        (["weight = 1", "weight = 2"], "is set twice"),
        (["based_on = 'pike'"], "a formula cannot set it"),
        (["weight = weight / 27"], "`delve/gear/pike: 1/3`"),
        (["weight = 1 / (hands - 2)"], "for delve/gear/pike"),
        (["armor = weight / 2"], "2 errors, in `delve/gear/chalk` and `delve/gear/pike`"),
        (["traits = ['nothing']", "--where", "hands == 2"], "in `delve/gear/pike`"),
        (["price = -price"], "delve/gear/mail"),
        (["name = 'Mule'", "--where", "hands == 2"], "`delve/gear/mule` and `delve/gear/pike` would have"),
    ],
)
def test_a_refusal_changes_nothing(game, args, words):
    before = files(game)
    result = game.run("set", "delve/gear", *args)
    assert (result.exit_code, result.stdout) == (2, "")
    assert words in result.stderr
    assert files(game) == before


def test_a_result_that_fails_the_games_own_check_is_refused(game):
    game.write(
        "catalog/delve/checks/heavy.yaml", "name: Heavy\nfor: gear\nwhen: weight > 50\nmessage: too heavy\n"
    )
    assert "in `delve/gear/mail`" in game.run("set", "delve/gear", "weight = weight * 2").stderr


@pytest.mark.parametrize("text", ["name: [", "name: Axe\nweight: much"])
def test_no_entry_is_passed_over_for_a_mistake(game, text):
    game.write(f"{GEAR}/axe.yaml", text + "\n")
    result = game.run("set", "delve/gear", "weight = weight * 2")
    assert result.exit_code == 1
    assert "`delve/gear/axe`" in result.stderr


def test_an_error_can_be_mended_and_another_stays(game):
    game.write(f"{GEAR}/axe.yaml", "name: Axe\nweight: much\narmor: some\n")
    assert "1 error from before" in run(game, "delve/gear", "weight = 2", "--where", "name == 'Axe'")
    assert game.read(f"{GEAR}/axe.yaml") == "name: Axe\nweight: 2\narmor: some\n"


def test_a_formula_in_a_text_is_not_lost(game):
    game.write(f"{GEAR}/axe.yaml", "name: Axe\ntext: It has [[= 1 + 1]] edges.\n")
    assert "which this would lose" in game.run("set", "delve/gear", "text = text + ' Old.'").stderr


def test_a_shipped_game_is_changed_by_a_pack(project):
    project.game("ours", extends="metaforce")
    assert "set ours/weapons" in project.run("set", "metaforce/weapons", "range = 5").stderr


def test_many_changes_are_told_briefly(game):
    for number in range(70):
        game.write(f"{GEAR}/rock-{number}.yaml", f"name: Rock {number}\nweight: 1\n")
    said = run(game, "delve/gear", "weight = weight + 1")
    assert "Changed 73 files." in said
    assert "… and more" in said
    assert len(said.splitlines()) < 60
