"""Files and folders: what is read, what is litter, and what is reported."""

import os

import pytest

from samples import GEAR, TEXT, closed, told


@pytest.fixture
def trial(project):
    project.game(gear=GEAR, kits=closed(main=TEXT | {"x-ref": "gear"}))
    project.write("catalog/trial/gear/rope.yaml", "name: Rope\n")
    return project


@pytest.mark.parametrize(
    "name", ["tent.yml", "tent.YAML", "太刀.yaml", "e\u0301pe\u0301e.yaml", "तलवार.yaml"]
)
def test_a_name_that_is_read(trial, name):
    trial.write(f"catalog/trial/gear/{name}", "name: Thing\n")
    catalog = trial.load()
    assert (catalog.problems, len(catalog.entries)) == ([], 2)
    assert f"trial/gear/{name.partition('.')[0].replace('e' + chr(0x301), 'é')}" in catalog.entries


def test_litter_is_passed_over(trial):
    for name in (
        ".DS_Store",
        "._rope.yaml",
        "Thumbs.db",
        "rope.yaml~",
        "rope.yaml.orig",
        ".rope.yaml.swp",
        "README.md",
    ):
        for folder in ("catalog", "catalog/trial", "catalog/trial/gear"):
            trial.write(f"{folder}/{name}", b"\0")
    assert trial.problems() == []


@pytest.mark.parametrize(
    ("file", "rule", "words"),
    [
        ("trial/gear/tent.yaml.txt", "stray-file", "`tent.yaml`"),
        ("trial/gear/tent", "stray-file", "`tent.yaml`"),
        ("trial/gear/tent.json", "stray-file", ".yaml"),
        ("trial/gear/camp/tent.yaml", "stray-file", "folder inside"),
        ("trial/gaer/tent.yaml", "stray-file", "did you mean `gear`?"),
        ("trial/.gear/tent.yaml", "stray-file", "did you mean `gear`?"),
        ("trial/tent.yaml", "stray-file", "no kind's folder"),
        ("tent.yaml", "stray-file", "no game's folder"),
        ("trail/gear/tent.yaml", "stray-file", "catalog/trial/"),
        ("trial/tables/tents.yaml", "stray-file", "schemas/trial/tables/tents.schema.json"),
        ("trial/gear/Big Tent.yaml", "bad-file-name", "`big-tent.yaml`"),
        ("trial/gear/rope - Copy.yaml", "bad-file-name", "`rope-copy.yaml`"),
        ("trial/gear/tent.yaml.yaml", "bad-file-name", "`tent.yaml`"),
        ("trial/gear/.tent.yaml", "bad-file-name", "`tent.yaml`"),
        ("trial/gear/rope.yml", "duplicate-entry", "both"),
    ],
)
def test_what_looks_like_an_entry_is_never_skipped_in_silence(trial, file, rule, words):
    trial.write(f"catalog/{file}", "name: Tent\n")
    [problem] = trial.problems()
    assert (problem["file"], problem["rule"]) == (f"catalog/{file}", rule)
    assert words in told(problem)


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("gear/tent.yaml.txt", "name: Tent"),
        ("gaer/tent.yaml", "name: Tent"),
        ("gear/Tent.yaml", "name: Tent"),
        ("gear/tent.yaml", "\tname"),
    ],
)
def test_nothing_cascades_from_a_file_that_is_not_read(trial, file, text):
    trial.write(f"catalog/trial/{file}", text)
    trial.write("catalog/trial/kits/camp.yaml", "name: Camp\nmain: tent\ntext: See [[gear/tent]].\n")
    trial.write("catalog/trial/gear/big-tent.yaml", "name: Big Tent\nbased_on: tent\n")
    assert [problem["file"] for problem in trial.problems()] == [f"catalog/trial/{file}"]


def test_an_entry_among_the_schemas_is_reported(trial):
    trial.write("schemas/trial/tent.yaml", "name: Tent\n")
    assert trial.found() == [("stray-file", 1, 1)]


def test_a_pack_that_forgets_extends_is_told_once(trial):
    trial.game("house")
    trial.write("catalog/house/gear/tent.yaml", "name: Tent\n")
    trial.write("catalog/house/kits/camp.yaml", "name: Camp\n")
    [problem] = trial.problems()
    assert "`extends`" in problem["help"]


@pytest.mark.parametrize("blocker", ["schemas/trial/gear.schema.json", "catalog/trial/game.yaml"])
def test_a_path_that_could_not_be_checked_does_not_pass(trial, blocker):
    trial.write(blocker, "{")
    assert [problem["file"] for problem in trial.problems("catalog/trial/gear/rope.yaml")] == [blocker]


def test_a_newer_format_is_the_only_thing_said_of_a_game(trial):
    trial.write("catalog/trial/game.yaml", "format: 2\nname: Trial\nlicense: unknown\nnew_field: 1\n")
    trial.write("catalog/trial/gear/tent.yaml", "title: Tent\n")
    trial.game("house", extends="trial")
    assert trial.found() == [("newer-format", 1, 9)]


def test_game_yaml_is_read_like_any_entry(trial):
    trial.write(
        "catalog/trial/game.yaml", 'format: "1"\r\nname: 1873\r\nlicence: unknown\r\n'.encode("utf-16")
    )
    assert trial.found() == [("other-spelling", 1, 9), ("unquoted-text", 2, 7), ("unknown-field", 3, 1)]


@pytest.mark.parametrize(
    "link", ["catalog/trial/gear/tent.yaml", "catalog/trial/kits", "schemas/trial/tents.schema.json"]
)
def test_a_link_out_of_the_project_is_not_followed(trial, tmp_path, link):
    (tmp_path / "outside").mkdir()
    (tmp_path / "outside/secret.yaml").write_text("password: hunter2")
    (trial.root / link).symlink_to(tmp_path / ("outside/secret.yaml" if "." in link else "outside"))
    assert [(problem["file"], problem["rule"]) for problem in trial.problems()] == [(link, "unreadable-file")]
    assert "hunter2" not in trial.run("check").output


def test_a_link_into_gits_own_folder_is_not_followed(trial):
    trial.write(".git/config", "token = hunter2")
    (trial.root / "catalog/trial/gear/tent.yaml").symlink_to("../../../.git/config")
    assert trial.found() == [("unreadable-file", 1, 1)]


def test_links_in_a_games_own_text_are_checked(trial):
    trial.game(more="text: Start with [[gear/roep]].\n")
    assert trial.found() == [("dead-link", 4, 18)]


def test_a_link_inside_the_project_is_followed(trial):
    (trial.root / "catalog/trial/gear/cord.yaml").symlink_to("rope.yaml")
    assert trial.load().entries["trial/gear/cord"].name == "Rope"


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="Windows has no named pipes among its files")
def test_a_pipe_does_not_stall_the_check(trial):
    os.mkfifo(trial.root / "catalog/trial/gear/tent.yaml")
    assert trial.found() == [("unreadable-file", 1, 1)]


def test_a_file_that_cannot_be_opened_is_a_located_problem(trial, monkeypatch):
    def refusing(path, *args):
        if str(path).endswith("rope.yaml"):
            raise PermissionError(13, "Permission denied")
        return open(path, *args)

    monkeypatch.setattr("gearbook.core.reading.text_files.open", refusing, raising=False)
    [problem] = trial.problems()
    assert (problem["file"], problem["message"]) == (
        "catalog/trial/gear/rope.yaml",
        "this file cannot be read: Permission denied",
    )
