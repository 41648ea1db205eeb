"""The files of a new rules repository."""

import json
import re
from contextlib import suppress
from importlib import metadata
from pathlib import Path

import gearbook
from gearbook.core.base.problems import Refused
from gearbook.core.base.words import shown, slug, suggestion
from gearbook.core.files.folders import LITTER, RESERVED
from gearbook.core.model.games import FORMAT
from gearbook.tools.common import changes, yaml_text
from gearbook.tools.common.trial import catalog_after
from gearbook.tools.editor import editor_files

STARTER = Path(__file__).parent / "starter"
"""A project with the small game `example`, in which the built-in rules' examples are set too."""
WHERE = "under Secrets and variables → Actions → Variables"


def installed_from() -> str:
    """The git address that this Gearbook came from, if a workflow can use it too. Any login is left out."""
    with suppress(metadata.PackageNotFoundError, ValueError, KeyError):
        record = json.loads(metadata.distribution("gearbook").read_text("direct_url.json") or "")
        address = re.sub("(?<=://)[^/]*@", "", record["url"])
        source = f"{record['vcs_info']['vcs']}+{address}@{record['vcs_info']['commit_id']}"
        if re.fullmatch(r"git\+https://[\w.:/~%-]+@[0-9a-f]+", source):
            return source
    return ""


def _filled(template: str, **words: str) -> str:
    text = (STARTER / "repository" / template).read_text(encoding="utf-8")
    return re.sub("@([A-Z_]+)@", lambda found: words[found[1].lower()], text)


def _example() -> tuple[dict[str, bytes], str]:
    paths = (path for top in ("catalog", "schemas") for path in sorted((STARTER / top).rglob("*.*")))
    files = {p.relative_to(STARTER).as_posix(): p.read_bytes() for p in paths if not LITTER.fullmatch(p.name)}
    return files, _filled("about-game.md")


def _pack(title: str, base: str) -> tuple[dict[str, bytes], str]:
    shipped = gearbook.load()
    if base not in shipped.games:
        raise Refused(f"Gearbook comes with no game {shown(base)}; {suggestion(base, shipped.games)}")
    id = slug(title)[:40].strip("-") or "house-rules"
    id += "-table" * bool(id in shipped.games or RESERVED.fullmatch(id))
    lineage = shipped.games[base].lineage
    entry = next(e for e in shipped.entries.values() if e.game in lineage and e.kind in e.game.equipment)
    game = {"format": FORMAT, "name": title, "license": "unknown", "extends": base}
    rule = {"name": "At Our Table", "order": 100, "text": "Say here how your table plays differently.\n"}
    files = {f"catalog/{id}/game.yaml": game, f"catalog/{id}/rules/at-our-table.yaml": rule}
    about = _filled("about-pack.md", base=base, pack=id, kind=entry.kind, name=entry.slug, entry=entry.id)
    return {file: yaml_text.document(fields).encode() for file, fields in files.items()}, about


def _around(title: str, about: str, source: str) -> dict[str, bytes]:
    """What a repository has beside its catalog."""
    install = _filled("install.yml", or_source=f" || '{source}'" * bool(source)).rstrip("\n")
    step = (
        f"The workflows install Gearbook from `{source}`.\n   To use another version, set the variable "
        f"`GEARBOOK_SOURCE` to its address, {WHERE}."
        if source
        else f"Add the variable `GEARBOOK_SOURCE`, {WHERE}.\n   Gearbook is not on PyPI, so the workflows "
        "need the address of its repository, in the form\n   `git+https://HOST/OWNER/REPOSITORY@COMMIT`. "
        "Until then they stop, and say so."
    )
    texts = {
        "README.md": _filled("README.md", title=title, about=about.rstrip("\n") + "\n", source=step),
        "mkdocs.yml": _filled("mkdocs.yml", site_name=yaml_text.inline(title)),
        ".gitignore": _filled("gitignore"),
        ".github/workflows/review.yml": _filled("review.yml", install=install),
        ".github/workflows/publish.yml": _filled("publish.yml", install=install),
    }
    return {file: text.encode() for file, text in texts.items()}


def start(root: Path, extends: str | None) -> list[str]:
    """Write a repository into a new or empty folder, and list its files."""
    words = slug(root.name).split("-")
    title = " ".join(word.capitalize() for word in words) or "Rules"
    files, about = _example() if extends is None else _pack(title, extends)
    files |= editor_files(catalog_after(root, files)) | _around(title, about, installed_from())
    changes.apply(root, files)
    return sorted(files)
