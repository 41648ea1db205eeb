import json
from pathlib import PurePosixPath

import pytest
from check_jsonschema import main as check_jsonschema
from click.testing import CliRunner

from gearbook.tools.editor import SETTINGS, editor_files
from repository import snapshot, start
from scratch import REPO

ANYTHING = {"type": "object"}


def mapping(settings):
    return json.loads(settings)["yaml.schemas"]


def schemas_for(file, mapped):
    return [schema for schema, patterns in mapped.items() if any(map(PurePosixPath(file).match, patterns))]


def accepts(root, schema, *files):
    result = CliRunner().invoke(
        check_jsonschema, ["--schemafile", *(str(root / f) for f in (schema, *files))]
    )
    return result.exit_code == 0, result.output


def test_our_editor_files_are_in_step_with_the_schemas(shipped):
    wanted = editor_files(shipped)
    kept = {f".vscode/{file}": data for file, data in snapshot(REPO / ".vscode").items() if data}
    stale = [
        file
        for file in {*wanted, *kept}
        if file.startswith(".vscode/schemas/") and wanted.get(file) != kept.get(file)
    ]
    # A pack that no pattern covers only lacks completion, and whoever added it may have no terminal.
    packs = tuple(f"catalog/{game.id}" for game in shipped.games.values() if game.extends)
    have, want = (
        {
            (schema, p)
            for schema, patterns in mapping(files[SETTINGS]).items()
            for p in patterns
            if not p.startswith(packs)
        }
        for files in (kept, wanted)
    )
    assert (stale, have ^ want) == ([], set()), "run `gearbook editor`, and commit .vscode/"


def test_every_shipped_file_has_one_schema_and_passes_it_under_check_jsonschema(shipped, tmp_path):
    written, files = editor_files(shipped), {}
    for path in (REPO / "catalog").rglob("*.y*ml"):
        [schema] = schemas_for(path.relative_to(REPO).as_posix(), mapping(written[SETTINGS]))
        files.setdefault(schema, []).append(path)
    assert sum(map(len, files.values())) > len(shipped.entries)
    for schema, paths in files.items():
        (tmp_path / "schema.json").write_bytes(written[schema.removeprefix("./")])
        passed, output = accepts(tmp_path, "schema.json", *paths)
        assert passed, output


@pytest.mark.parametrize(
    ("text", "good"),
    [
        ("name: Raft\nguns: 2", True),
        ("name: Raft\nincomplete: true", True),
        ("name: Raft\nbased_on: sloop", True),
        ("amends: sloop\nram: 2d6", True),
        ("name: Raft", False),
        ("guns: 2", False),
        ("name: Raft\nincomplete: false", False),
        ("amends: sloop\nram: lots", False),
        ("name: Raft\nguns: 2\nsails: 1", False),
    ],
)
def test_the_editor_and_check_agree(project, text, good):
    fields = {"guns": {"type": "integer"}, "ram": {"type": "string", "format": "dice"}}
    project.game(ships={"required": ["guns"], "additionalProperties": False, "properties": fields})
    project.game("house", extends="trial")
    project.write("catalog/trial/ships/sloop.yaml", "name: Sloop\nguns: 4\n")
    project.write(file := "catalog/house/ships/raft.yml", text)
    project.run("editor")
    [schema] = schemas_for(file, mapping(project.read(SETTINGS)))
    assert accepts(project.root, schema, file)[0] == (project.problems() == []) == good


def test_games_that_share_a_kinds_name_keep_their_own_schemas_and_so_do_their_packs(project):
    for game in ("sea", "sea-wolves", "space"):
        project.game(game, ships=ANYTHING)
    project.game("pirates", extends="sea")
    project.run("editor")
    mapped = mapping(project.read(SETTINGS))
    owners = {"sea": "sea", "pirates": "sea", "sea-wolves": "sea-wolves", "space-yet-to-come": "space"}
    for game, owner in owners.items():
        assert schemas_for(f"catalog/{game}/ships/a.yaml", mapped) == [
            f"./.vscode/schemas/{owner}/ships.schema.json"
        ]


def test_a_new_pack_needs_no_new_files(project):
    start(project).run("editor")
    project.game("anything", extends="example")
    assert project.run("editor").stdout == "The files in .vscode/ are up to date.\n"


def test_a_pack_of_a_shipped_game_gets_that_games_schemas(project):
    project.game("ours", extends="metaforce")
    project.run("editor")
    [schema] = schemas_for("catalog/ours/armor/coat.yaml", mapping(project.read(SETTINGS)))
    assert "deflection" in json.loads(project.read(schema))["properties"]


@pytest.mark.parametrize("own", ["", '  "yaml.schemas": {"./mine.json": "x.yaml",},\r\n'])
def test_other_settings_and_their_comments_stay(project, own):
    rest = '  // Mine\r\n  "a": {"yaml.schemas": "http://b, }"}, /* c */\r\n'
    start(project).write(SETTINGS, f"\ufeff{{\r\n{rest}{own}}}\r\n".encode())
    project.write(".vscode/extensions.json", {"recommendations": ["ours.spelling"]})
    assert project.run("editor").exit_code == 0
    settings = project.read(SETTINGS)
    assert (rest in settings, "./mine.json" in settings, "catalog/*/gear/*.yml" in settings) == (
        True,
        bool(own),
        True,
    )
    assert settings.count("\n") == settings.count("\r\n")
    recommended = json.loads(project.read(".vscode/extensions.json"))["recommendations"]
    assert recommended == ["ours.spelling", "redhat.vscode-yaml"]
    assert "up to date" in project.run("editor").stdout


def test_a_kind_that_is_gone_takes_its_files_along_but_not_a_users_own(project):
    project.game(ships=ANYTHING, carts=ANYTHING)
    project.write(".vscode/schemas/mine.schema.json", ANYTHING)
    project.run("editor")
    (project.root / "schemas/trial/carts.schema.json").unlink()
    assert (
        project.run("editor").stdout == f"Deleted .vscode/schemas/trial/carts.schema.json\nWrote {SETTINGS}\n"
    )
    assert "carts" not in project.read(SETTINGS)


@pytest.mark.parametrize(
    ("file", "text", "status", "reason"),
    [
        (SETTINGS, '{\n"a" 1}', 2, "settings.json cannot be read as settings (line 2)"),
        (SETTINGS, "[]", 2, "settings.json cannot be read as settings"),
        ("schemas/example/gear.schema.json", "{", 1, "mend the games and their schemas first"),
    ],
)
def test_nothing_is_written_over_a_mistake(project, file, text, status, reason):
    start(project).write(file, text)
    before, result = snapshot(project.root), project.run("editor")
    assert (result.exit_code, reason in result.stderr, snapshot(project.root)) == (status, True, before)
