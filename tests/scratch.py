"""A throwaway project, driven through the command line."""

import json
import shutil
from pathlib import Path
from textwrap import dedent

from click.testing import CliRunner

import gearbook
from gearbook.cli.main import cli

REPO = Path(__file__).resolve().parent.parent


class Project:
    def __init__(self, root):
        self.root = root
        (root / "catalog").mkdir(parents=True, exist_ok=True)

    def write(self, file, content):
        """Save text (dedented), bytes, or a dict as JSON."""
        if isinstance(content, dict):
            content = json.dumps(content, indent=2)
        path = self.root / file
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else dedent(content).lstrip("\n").encode())
        return path

    def read(self, file):
        return (self.root / file).read_bytes().decode()

    def edit(self, file, old, new):
        text = self.read(file)
        assert old in text
        self.write(file, text.replace(old, new, 1).encode())

    def copy(self, *games):
        """Copy shipped games or packs in, to edit them."""
        for game in games:
            for folder in ("catalog", "schemas"):
                if (REPO / folder / game).is_dir():
                    shutil.copytree(REPO / folder / game, self.root / folder / game)

    def game(self, id="trial", extends=None, more="", **schemas):
        """Add a game, or a pack, with a schema for each kind that is named."""
        pack = f"extends: {extends}\n" if extends else ""
        self.write(
            f"catalog/{id}/game.yaml", f"format: 1\nname: {id.title()}\nlicense: CC0-1.0\n{pack}{more}"
        )
        for kind, schema in schemas.items():
            self.write(f"schemas/{id}/{kind}.schema.json", schema)

    def run(self, *args, input=None):
        """Click's result: `exit_code`, `stdout`, `stderr`."""
        return CliRunner().invoke(cli, ["-C", str(self.root), *map(str, args)], input, catch_exceptions=False)

    def json(self, *args):
        result = self.run(*args, "--format", "json")
        assert result.exit_code == 0, result.output
        return json.loads(result.stdout)

    def problems(self, *args):
        """What `gearbook check` finds, as JSON."""
        result = self.run("check", "--format", "json", *args)
        assert result.exit_code in (0, 1), result.output
        problems = json.loads(result.stdout)["problems"]
        assert result.exit_code == any(problem["severity"] == "error" for problem in problems)
        return problems

    def found(self):
        """Every problem, as `(rule, line, column)`."""
        return [(problem["rule"], problem["line"], problem["column"]) for problem in self.problems()]

    def load(self):
        return gearbook.load(self.root)
