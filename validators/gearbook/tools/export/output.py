"""Saving an export in a file, and never over something that a slip of the hand names."""

from pathlib import Path

from gearbook.core.base.problems import Refused
from gearbook.core.base.words import visible
from gearbook.tools.files.writer import Writer

FORMATS = {".json": "json", ".csv": "csv"}
NEVER = (".yaml", ".yml", ".schema.json", ".md", ".xls", ".xlsx", ".xlsm", ".ods")
"""The endings of files that people write by hand, and that no export is."""


def _in_a_catalog(path: Path) -> bool:
    return any(
        folder.name.lower() in ("catalog", "schemas") and any(folder.parent.glob("catalog/*/game.y*ml"))
        for folder in path.parents
    )


def _fault(folder: Path, name: str, form: str) -> str | None:
    path = folder / name
    # A link may lead into the catalog, or out of it.
    places = (path.parent.resolve() / path.name, path.resolve())
    if path.is_dir() or name.endswith(("/", "\\")):
        return f"is a folder; name a file, such as export.{form}"
    if path.exists() and not path.is_file():
        return f"is no ordinary file; name one, such as export.{form}"
    if any(map(_in_a_catalog, places)):
        return "is in catalog/ or schemas/, where an export could replace your work; choose another folder"
    if any(place.name.lower().endswith(NEVER) for place in places):
        return f"is not a name for {form.upper()}; choose one that ends in .{form}, such as export.{form}"
    if (named := FORMATS.get(path.suffix.lower(), form)) != form:
        return f"would hold {form.upper()}; add `--format {named}`, or end the name in .{form}"
    if not path.parent.is_dir():
        return "is in a folder that does not exist; make the folder first"
    if path.exists() and path.stat().st_nlink > 1:
        return "is a hard link, so another file would be replaced too; choose another name"
    return None


class Output:
    """The file that an export goes in. `name` is as it was typed in that folder."""

    def __init__(self, form: str, folder: Path, name: str) -> None:
        if fault := _fault(folder, name, form):
            raise Refused(f"{visible(name or '.')} {fault}")
        self.name, self.path = name, (folder / name).resolve()
        self._writer = Writer(self.path.parent, [self.path.name])

    def _has_other_contents(self, content: bytes) -> bool:
        if not self.path.exists():
            return False
        with self.path.open("rb") as stream:
            return stream.read(len(content) + 1) not in (b"", content)

    def save(self, content: bytes, force: bool) -> None:
        if self._has_other_contents(content) and not force:
            raise Refused(
                f"{visible(self.name)} already exists, with other contents; "
                "choose another name, or add --force to replace it"
            )
        self._writer.write({self.path.name: content})
