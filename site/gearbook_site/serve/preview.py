"""The site while someone edits: a mistake is shown on the last good pages, and never ends the server."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from gearbook.core.base.problems import Problem
from gearbook.core.catalog import Catalog
from gearbook_site.builder import plan
from gearbook_site.pages.templates import environment
from gearbook_site.settings import Settings

BEFORE_A_BUILD = ("index.html", "404.html")


class _Failure(NamedTuple):
    problems: Sequence[Problem]
    reason: str


class Preview(Mapping[str, bytes]):
    """The files of the last catalog that had no errors, with a notice of any since."""

    def __init__(self) -> None:
        self._good: Mapping[str, bytes] = {}
        self._failure: _Failure | None = None
        self._saved: dict[str, str] = {}

    def update(self, catalog: Catalog, settings: Settings) -> None:
        if catalog.errors:
            self.fail(catalog.errors)
        else:
            self._good, self._failure, self._saved = plan(catalog, settings), None, {}

    def fail(self, problems: Sequence[Problem] = (), reason: str = "") -> None:
        self._failure = _Failure(problems, reason)

    def note_saved(self, page: str, file: str) -> None:
        """While an error keeps a page from showing a saved file, it says so, even if it is a new page."""
        if self._failure:
            self._saved[f"{page}/index.html"] = file

    def _notice(self, failure: _Failure, file: str, alone: bool) -> bytes:
        template = environment().get_template("layout/problems.html")
        notice = template.render(**failure._asdict(), saved=self._saved.get(file), alone=alone)
        return notice.encode(errors="replace")

    def __getitem__(self, file: str) -> bytes:
        if not self._failure or not file.endswith(".html"):
            return self._good[file]
        try:
            page = self._good[file]
        except KeyError:
            if file not in (*BEFORE_A_BUILD, *self._saved):
                raise
            return self._notice(self._failure, file, alone=True)
        return page.replace(b"<main", self._notice(self._failure, file, alone=False) + b"<main", 1)

    def __iter__(self) -> Iterator[str]:
        return iter(self._good or BEFORE_A_BUILD)

    def __len__(self) -> int:
        return len(self._good or BEFORE_A_BUILD)
