"""Scratch projects for the contributor's tools: the starter game, and git."""

import os
import shutil
import subprocess

from gearbook.tools.init.new_project import STARTER

GEAR = "catalog/example/gear"


def start(project):
    """Give a project the small game `example`, without its kits, modifier and pack."""
    kits = shutil.ignore_patterns(
        "kits*", "over-slots.yaml", "slots-free.yaml", "example-gritty", "modifiers"
    )
    for folder in ("catalog", "schemas"):
        shutil.copytree(STARTER / folder, project.root / folder, ignore=kits, dirs_exist_ok=True)
    return project


def snapshot(folder):
    """Every file's bytes and every folder, by path."""
    return {
        path.relative_to(folder).as_posix(): path.is_file() and path.read_bytes()
        for path in folder.rglob("*")
    }


def git(folder, *arguments, given=None):
    # A pre-commit hook that runs the tests has GIT_DIR and the like set to the real repository.
    environment = {key: value for key, value in os.environ.items() if not key.startswith("GIT_")}
    environment |= {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
    command = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.com", *map(str, arguments)]
    done = subprocess.run(command, cwd=folder, env=environment, input=given, capture_output=True, check=True)
    return done.stdout.decode().strip()


def commit(folder):
    """Commit everything, in a repository that is made if there is none."""
    if not (folder / ".git").exists():
        git(folder, "init", "--initial-branch=main")
    git(folder, "add", "--all")
    git(folder, "commit", "--allow-empty", "--message=Edit")
