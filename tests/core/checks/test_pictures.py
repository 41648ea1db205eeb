import pytest

from pictured import picture
from repository import GEAR, start


@pytest.fixture
def game(project):
    return start(project)


@pytest.mark.parametrize(
    ("name", "format"), [("sling.png", "PNG"), ("My Sling.JPG", "JPEG"), ("fronde-é.webp", "WEBP")]
)
def test_an_entry_and_its_variant_in_a_pack_have_the_picture_beside_it(game, name, format):
    game.write(f"{GEAR}/{name}", picture(format))
    game.write(f"{GEAR}/sling.yaml", f"name: Sling\nimage: {name}\n")
    game.game("ours", extends="example")
    game.write("catalog/ours/gear/staff-sling.yaml", "name: Staff Sling\nbased_on: sling\n")
    entries = game.load().entries
    assert game.problems() == []
    assert entries.picture(entries["ours/gear/staff-sling"]).item.file == f"{GEAR}/{name}"


def test_a_credit_is_inherited_only_with_its_picture(game):
    game.write(f"{GEAR}/pike.png", picture())
    game.write(f"{GEAR}/pike.yaml", "name: Pike\nbased_on: spear\nimage: pike.png\n")
    game.write(f"{GEAR}/long-pike.yaml", "name: Long Pike\nbased_on: pike\n")
    credited = {
        name: "image_credit" in game.json("show", f"example/gear/{name}")["fields"]
        for name in ("spear", "iron-spear", "pike", "long-pike")
    }
    assert credited == {"spear": True, "iron-spear": True, "pike": False, "long-pike": False}


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "is not a whole"),
        (b"<html>Not found</html>", "is not a whole"),
        (picture("GIF"), "is not a whole"),
        (picture("JPEG", (900, 900))[:-4000], "is not a whole"),
        (b"version https://git-lfs.github.com/spec/v1\n", "git lfs pull"),
        (picture() + bytes(5_000_000), "is over 5 MB"),
        (picture(size=(6000, 5000), mode="1", colour=0), "25 million pixels"),
        (picture(size=(14000, 14000), mode="1", colour=0), "25 million pixels"),
    ],
    ids=range(8),
)
def test_a_false_or_oversized_picture_is_told_where_it_is_named(game, content, words):
    game.write(f"{GEAR}/sling.png", content)
    game.write(f"{GEAR}/sling.yaml", "name: Sling\nimage: sling.png\n")
    [problem] = game.problems()
    assert (problem["rule"], problem["severity"], problem["line"], problem["column"]) == (
        "bad-picture",
        "error",
        2,
        8,
    )
    assert words in problem["message"] + problem["help"]


@pytest.mark.parametrize(
    ("file", "help"),
    [
        ("gear/Sling.PNG", "`Sling.PNG`?"),
        ("gear/sling.jpg", "`sling.jpg`?"),
        ("traits/sling.png", "move or copy"),
    ],
)
def test_a_picture_under_another_name_is_one_problem(game, file, help):
    game.write(f"catalog/example/{file}", picture())
    game.write(f"{GEAR}/sling.yaml", "name: Sling\nimage: sling.png\n")
    [problem] = game.problems()
    assert (problem["rule"], help in problem["help"]) == ("missing-picture", True)


@pytest.mark.parametrize("address", ["../../../secret.png", "/secret.png", "https://pictures.example/a.png"])
def test_no_picture_comes_from_outside_its_game(game, address):
    game.write("secret.png", picture())
    game.write(f"{GEAR}/sling.yaml", f"name: Sling\nimage: {address}\ntext: See ![it]({address}).\n")
    assert [rule for rule, *_ in game.found()] == ["wrong-form", "raw-markup"]


def test_pictures_in_a_text(game):
    game.write("catalog/example/rules/a map.png", picture())
    game.write("catalog/example/cover.png", picture())
    game.edit("catalog/example/game.yaml", "units:", "text: See ![the cover](cover.png).\nunits:")
    text = "![a](a%20map.png) ![b](../gear/rope.png) `![c](code.png)`\n  and ![d](lost.png)"
    game.write("catalog/example/rules/maps.yaml", f"name: Maps\norder: 2\ntext: |\n  {text}\n")
    [problem] = game.problems()
    assert (problem["rule"], problem["severity"], problem["line"], problem["column"]) == (
        "missing-picture",
        "warning",
        5,
        12,
    )


def test_a_file_with_a_slip_may_name_a_picture_so_that_is_not_unused(game):
    game.edit(f"{GEAR}/rope.yaml", "name: Rope", "name: [Rope")
    assert "unused-picture" not in [rule for rule, *_ in game.found()]


@pytest.mark.parametrize(
    ("line", "rules"),
    [("image: https://a.example/x.png", []), ("Image: [1, 2]", []), ("image: x.png", ["missing-picture"])],
)
def test_an_open_schema_keeps_what_it_had_under_that_name(project, line, rules):
    project.game(gear={"type": "object"})
    project.write("catalog/trial/gear/rope.yaml", f"name: Rope\n{line}\n")
    assert [(each["rule"], each["severity"]) for each in project.problems()] == [
        (r, "warning") for r in rules
    ]
    assert line.partition(":")[0] in project.json("show", "trial/gear/rope")["fields"]
