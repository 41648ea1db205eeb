"""The site while someone edits: a mistake is shown on the last good pages, and never ends the server."""

from collections.abc import Iterator, Mapping, Sequence

from gearbook.core.base.problems import Problem
from gearbook.core.catalog import Catalog
from gearbook_site.builder import plan
from gearbook_site.pages.templates import environment
from gearbook_site.settings import Settings


class Preview(Mapping[str, bytes]):
    """The files of the last catalog that had no errors, with a notice of any since."""

    def __init__(self) -> None:
        self._good: Mapping[str, bytes] = {}
        self._notice = b""
        self._was_good = False

    def update(self, catalog: Catalog, settings: Settings) -> None:
        if catalog.errors:
            self.fail(catalog.errors)
        else:
            self._good, self._notice, self._was_good = plan(catalog, settings), b"", True

    def fail(self, problems: Sequence[Problem] = (), reason: str = "") -> None:
        template = environment().get_template("layout/problems.html")
        notice = template.render(problems=problems, reason=reason, alone=not self._was_good)
        self._notice = notice.encode(errors="replace")
        if not self._was_good:
            self._good, self._notice = dict.fromkeys(("index.html", "404.html"), self._notice), b""

    def __getitem__(self, file: str) -> bytes:
        content = self._good[file]
        return content.replace(b"<main", self._notice + b"<main", 1) if file.endswith(".html") else content

    def __iter__(self) -> Iterator[str]:
        return iter(self._good)

    def __len__(self) -> int:
        return len(self._good)
