"""The site while someone edits: a mistake is shown on the last good pages, and never ends the server."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from gearbook.core.base.problems import Problem
from gearbook.core.catalog import Catalog
from gearbook_site.rendering import render
from gearbook_site.settings import Settings
from gearbook_site.site import environment


@dataclass
class Preview:
    good: dict[str, bytes] = field(default_factory=dict)

    def files(self, catalog: Catalog, settings: Settings) -> dict[str, bytes]:
        if catalog.errors:
            return self.failed(catalog.errors)
        self.good = render(catalog, settings)
        return self.good

    def failed(self, problems: Sequence[Problem] = (), reason: str = "") -> dict[str, bytes]:
        template = environment().get_template("problems.html")
        notice = template.render(problems=problems, reason=reason, alone=not self.good).encode(
            errors="replace"
        )
        marked = {
            file: content.replace(b"<main", notice + b"<main", 1)
            for file, content in self.good.items()
            if file.endswith(".html")
        }
        return self.good | marked or {"index.html": notice, "404.html": notice}
