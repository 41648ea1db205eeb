"""What is published of the folder that `docs_dir` names: its pages, and the pictures that they show."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from pathspec import GitIgnoreSpec

from gearbook.core.base.markup import PICTURE_FILE
from gearbook.core.reading import pictures
from gearbook.core.reading.folders import Item
from gearbook.tools.export.pictures import LARGE, Version
from gearbook.tools.files import output_folder
from gearbook_site.pages import chapters
from gearbook_site.settings import Settings


@dataclass
class Published:
    """Both are by their path in the folder. `notes` tell the author what is left out."""

    pages: dict[str, chapters.Page] = field(default_factory=dict)
    pictures: dict[str, Version] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class _Folder:
    """`path` has no links in it."""

    path: Path
    is_project: bool
    excluded: GitIgnoreSpec

    def _is_private(self, file: Path) -> bool:
        return (
            any(name.startswith(".") for name in file.parts)
            or self.excluded.match_file(file)
            or any(output_folder.is_output(self.path / folder) for folder in file.parents[:-1])
        )

    def why_not(self, file: str) -> str | None:
        """Why a file cannot be published, whatever it holds."""
        real = Path(os.path.realpath(self.path / file))
        if not real.is_relative_to(self.path):
            return "it leads outside the folder"
        if not os.path.isfile(real):
            return "there is no such file"
        if self._is_private(Path(file)) or self._is_private(real.relative_to(self.path)):
            return "it is hidden, excluded, or part of a build or an export"
        return None

    def markdown_files(self) -> Iterator[str]:
        for top, folders, names in os.walk(self.path):
            here = Path(top).relative_to(self.path)
            # A project's subfolders hold its catalog, its builds and whatever else its owner keeps there.
            folders[:] = [] if self.is_project else [name for name in folders if not name.startswith(".")]
            for name in names:
                if name.endswith(".md") and not self._is_private(here / name):
                    yield (here / name).as_posix()

    def picture(self, file: str) -> pictures.Picture | str:
        """Or else, why it cannot be shown."""
        if reason := self.why_not(file):
            return reason
        if not PICTURE_FILE.fullmatch(Path(file).name):
            return "only a PNG, JPEG or WebP can be shown"
        picture = pictures.read(Item(str(self.path / file), file, False))
        return f"{picture.mistake.message}; {picture.mistake.help}" if picture.mistake else picture


def _unnamed(root: Path) -> Published:
    """MkDocs would publish `docs/`, so its owner may expect that."""
    if not any((root / "docs").glob("*.md")):
        return Published()
    return Published(notes=["docs/ is not published; `docs_dir: docs` in mkdocs.yml would publish its pages"])


def read(root: Path, settings: Settings) -> Published:
    if not settings.docs_dir:
        return _unnamed(root)
    path, found = (root / settings.docs_dir).resolve(), Published()
    folder = _Folder(path, path == root.resolve(), settings.excluded)

    def note(file: str, words: str) -> None:
        found.notes.append(f"{Path(settings.docs_dir, file).as_posix()} {words}")

    texts = {}
    for file in sorted(folder.markdown_files()):
        if reason := folder.why_not(file):
            note(file, f"is not published: {reason}")
        else:
            texts[file] = (path / file).read_text("utf-8-sig", "replace")
    for file, text in texts.items():
        for target in chapters.targets(file, text, "image"):
            if isinstance(picture := folder.picture(target), str):
                note(file, f"cannot show {target}: {picture}")
            else:
                found.pictures[target] = Version(picture, LARGE)
    for file, text in texts.items():
        files: dict[str, str | None] = {}
        for target in (*chapters.targets(file, text, "image"), *chapters.targets(file, text, "link_open")):
            if target in found.pictures:
                files[target] = found.pictures[target].file
        for target in chapters.targets(file, text, "link_open"):
            is_file = not target.startswith(("../", "/")) and os.path.isfile(path / target)
            if is_file and target not in texts and target not in files:
                files[target] = None
                note(file, f"links to {target}, which is not published, so the link is left as words")
        found.pages[file] = chapters.Page(text, tuple(files.items()))
    return found
