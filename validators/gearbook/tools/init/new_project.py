"""The files of a new rules repository."""

import os
import re
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from gearbook.core.base.shipped import SHIPPED
from gearbook.core.base.words import slug
from gearbook.core.model.project import FORMAT
from gearbook.core.reading.folders import LITTER, RESERVED
from gearbook.tools.editor import editor_files
from gearbook.tools.files import yaml_text
from gearbook.tools.files.trial import catalog_after
from gearbook.tools.files.writer import Writer
from gearbook.tools.init import copies, repositories
from gearbook.tools.init.bases import Base
from gearbook.tools.init.repositories import Repository
from gearbook.tools.init.wheel import wheel

STARTER = Path(__file__).parent / "starter"
"""A project with the small game `example`, in which the built-in rules' examples are set too."""
HARMLESS = re.compile(
    r"(?i)\.git(ignore|attributes)?|(readme|(un)?licen[cs]e|copying)(\.md|\.txt)?|\.?venv"
    r"|\.ds_store|\._.*|\.localized|icon\r|thumbs\.db|desktop\.ini|\.directory"
)
"""What a new clone, a Python environment or a file manager leaves in a folder that is otherwise empty."""


@dataclass(frozen=True)
class Started:
    """`guide` is the file that says how to go on, and `source` is what the workflows install.

    `outside` are the files that went into the `.github/` of a repository around the project.
    """

    game: str
    files: list[str]
    guide: str
    source: str
    outside: list[str]
    notes: list[str]


def _from_template(template: str, **words: str) -> str:
    text = (STARTER / "repository" / template).read_text(encoding="utf-8")
    return re.sub("@([A-Z_]+)@", lambda found: words[found[1].lower()], text)


def _example() -> tuple[str, dict[str, bytes], str]:
    paths = (path for top in ("catalog", "schemas") for path in sorted((STARTER / top).rglob("*.*")))
    files = {p.relative_to(STARTER).as_posix(): p.read_bytes() for p in paths if not LITTER.fullmatch(p.name)}
    return "example", files, _from_template("about-game.md")


def _pack(root: Path, title: str, base: Base) -> tuple[str, dict[str, bytes], str]:
    id = slug(title)[:40].strip("-") or "house-rules"
    if id in base.catalog.all_games or (SHIPPED / "catalog" / id).exists() or RESERVED.fullmatch(id):
        id += "-table"
    game = {"format": FORMAT, "name": title, "license": "unknown", "extends": base.game.id}
    rule = {"name": "At Our Table", "order": 100, "text": "Say here how your table plays differently.\n"}
    own = {f"catalog/{id}/game.yaml": game, f"catalog/{id}/rules/at-our-table.yaml": rule}
    files = {file: yaml_text.document(fields).encode() for file, fields in own.items()}
    where = "is copied from its own repository" if base.folder else "comes with Gearbook"
    about = _from_template("about-pack.md", base=base.game.id, pack=id, where=where)
    entries = (entry for entry in base.catalog.entries.values() if entry.game in base.game.lineage)
    if entry := next((entry for entry in entries if entry.kind in entry.game.equipment), None):
        about += _from_template("about-entries.md", pack=id, kind=entry.kind, name=entry.slug, entry=entry.id)
    if base.folder:
        files |= copies.first(root, base)
        credits = "".join(f"- {credit}\n" for credit in base.credits)
        about += _from_template("about-copy.md", credits=credits, record=copies.RECORD)
    return id, files, about


def _for_github(repository: Repository, source: str) -> dict[str, bytes]:
    """A `run` is in the project's folder, but a `path` is always from the top of the repository."""
    folder, defaults = repository.folder, ""
    if folder.parts:
        defaults = _from_template("defaults.yml", folder=yaml_text.inline(str(folder)))
    words = {
        "install": _from_template("install.yml", source=source).rstrip("\n"),
        "defaults": defaults,
        "branch": repository.branch,
        "site": yaml_text.inline(str(folder / "build/site")),
        "catalog": yaml_text.inline(str(folder / "catalog")),
    }
    files = [repositories.FORM, *(f".github/workflows/{name}.yml" for name in ("review", "apply", "publish"))]
    return {file: _from_template(Path(file).name, **words).encode() for file in files}


def _edit_uri(repository: Repository) -> str:
    if not repository.folder.parts and repository.branch == "main":
        return ""
    way = repository.branch / repository.folder
    if way.name == "docs":  # a last `docs` is taken for MkDocs' folder of pages
        way /= "docs"
    return _from_template("edit-uri.yml", way=quote(str(way)))


def _project_files(
    title: str, about: str, repository: Repository, source: str, is_copy: bool
) -> dict[str, bytes]:
    """What a project has beside its catalog."""
    update = _from_template(
        "source-wheel.md" if is_copy else "source-address.md", new=str("new" / repository.folder)
    )
    words = {"title": title, "source": source, "branch": repository.branch, "update": update.rstrip("\n")}
    texts = {
        "README.md": _from_template("README.md", about=about.rstrip("\n") + "\n", **words),
        "mkdocs.yml": _from_template(
            "mkdocs.yml", site_name=yaml_text.inline(title), edit_uri=_edit_uri(repository)
        ),
        ".gitignore": _from_template("gitignore"),
    }
    return {file: text.encode() for file, text in texts.items()}


def start(root: Path, base: Base | None, address: str | None) -> Started:
    """Write a project into a folder that has only `HARMLESS` things, which all stay as they are."""
    words = slug(root.name).split("-")
    title = " ".join(word.capitalize() for word in words) or "Rules"
    game, files, about = _pack(root, title, base) if base else _example()
    repository, shared, source = repositories.around(root), {}, address
    if not source:
        name, content = wheel()
        shared[f".github/{name}"], source = content, f"{repository.way_up}.github/{name}"
    shared, notes = repositories.placed(repository, shared | _for_github(repository, source))
    files |= editor_files(catalog_after(root, files)) | _project_files(
        title, about, repository, source, not address
    )
    present = {name.lower() for name in os.listdir(root)} if root.exists() else set()
    guide = "GEARBOOK.md" if any(name.startswith("readme") for name in present) else "README.md"
    files[guide] = files.pop("README.md")
    files = {file: content for file, content in files.items() if file.lower() not in present}
    own = {str(repository.folder / file): content for file, content in files.items()}
    Writer(repository.top, places=()).write(own | shared)
    outside = [
        repository.way_up + file
        for file in sorted(shared)
        if not Path(file).is_relative_to(repository.folder)
    ]
    return Started(game, sorted(files), guide, source, outside, [*repository.notes, *notes])
