"""The git repository that a new project is in. GitHub reads only the `.github/` at its top."""

import os
import re
import subprocess
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from gearbook.core.base.problems import Refused
from gearbook.core.base.words import slug, visible

UNFIT = re.compile(r'[$*?\[\]\\"]|^[!#~ ]')
"""What a workflow would take for an expression or a pattern, in a path."""
FORM = ".github/ISSUE_TEMPLATE/proposal.yml"
RIVALS = {
    ".github/workflows/apply.yml": (b"gearbook apply", "takes the issues that have the label `apply`"),
    ".github/workflows/publish.yml": (b"actions/deploy-pages", "publishes the repository's one Pages site"),
}
"""The workflows of which a repository can have only one: how another is known, and what that does."""


@dataclass(frozen=True)
class Repository:
    """`folder` is the way from its `top` to the project. `notes` are for whoever starts that."""

    top: Path
    folder: PurePosixPath = field(default_factory=PurePosixPath)
    branch: str = "main"
    notes: tuple[str, ...] = ()

    @property
    def way_up(self) -> str:
        return "../" * len(self.folder.parts)


def _git(top: Path, *arguments: str) -> str:
    """Its answer, which is empty for no."""
    try:
        done = subprocess.run(["git", *arguments], cwd=top, capture_output=True, check=False)
    except FileNotFoundError:
        return ""
    return os.fsdecode(done.stdout).strip()


def _default_branch(top: Path, is_new: bool) -> str:
    remote = _git(top, "symbolic-ref", "--quiet", "refs/remotes/origin/HEAD")
    if found := re.fullmatch(r"refs/remotes/origin/([A-Za-z][\w./-]*)", remote):
        return found[1]
    known = _git(top, "for-each-ref", "--format=%(refname)", "refs/heads/main", "refs/heads/master")
    # A new repository's branch is likely to be renamed on its way to GitHub.
    return "master" if known == "refs/heads/master" and not is_new else "main"


def around(root: Path) -> Repository:
    """A project that no repository would take in is the top of one that is yet to be made."""
    top = next((folder for folder in (root, *root.parents) if (folder / ".git").exists()), None)
    if not top:
        return Repository(root)
    folder = PurePosixPath(root.relative_to(top).as_posix())
    if top != root:
        apart = "so this is set up as a repository of its own. Run `git init` in it"
        if any(top.glob("catalog/*/game.y*ml")):
            return Repository(root, notes=(f"The repository around it is a Gearbook project, {apart}.",))
        if _git(top, "check-ignore", f"./{folder}/mkdocs.yml"):
            return Repository(root, notes=(f"The repository around it ignores it, {apart}.",))
        if UNFIT.search(str(folder)) or not str(folder).isprintable():
            raise Refused(f"a workflow cannot name the folder {visible(str(folder))}; choose a plainer name")
    return Repository(top, folder, _default_branch(top, is_new=top == root))


def _obstacle(repository: Repository, file: str) -> str | None:
    """Why a file cannot be put to work, under any name."""
    if file == FORM and os.path.lexists(repository.top / FORM):
        return f"the site sends proposals to {FORM}, and the repository has another form of that name"
    if file in RIVALS:
        mark, job = RIVALS[file]
        for path in sorted(repository.top.glob(".github/workflows/*.y*ml")):
            if path.is_file() and mark in path.read_bytes():
                return f"{path.relative_to(repository.top).as_posix()} {job}"
    return None


def _free_name(repository: Repository, file: str) -> str:
    path, stem, count = PurePosixPath(file), slug(repository.folder.name) or "rules", 1
    first = f"{stem}-{path.stem}"
    while os.path.lexists(repository.top / path):
        path = path.with_stem(first if count == 1 else f"{first}-{count}")
        count += 1
    return str(path)


def placed(repository: Repository, files: dict[str, bytes]) -> tuple[dict[str, bytes], list[str]]:
    """The files for `.github/` by their paths from the top, so that none replaces another; and notes."""
    found, notes = {}, []
    for file, content in files.items():
        there = repository.top / file
        # A wheel's name has its version, so one that is there will do.
        if there.is_file() and (file.endswith(".whl") or there.read_bytes() == content):
            continue
        if obstacle := _obstacle(repository, file):
            found[spare := str(repository.folder / file)] = content
            notes.append(f"{spare} is not in use, because {obstacle}. To use it, move it in place of that.")
        else:
            found[_free_name(repository, file)] = content
    return found, notes
