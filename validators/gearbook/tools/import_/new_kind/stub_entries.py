"""The entries to start for the traits and the like that a list names."""

from gearbook.core.base.references import BRACKETS, TAKES
from gearbook.core.base.signs import signed_slug
from gearbook.tools.import_.name_index import NameIndex

Stub = dict[str, str]
"""An entry with only its `name`, and perhaps what it `takes`."""


def stubs_for(listed: list[tuple[str, str | None]], known: NameIndex) -> list[Stub]:
    """`listed` has each item's name, and its value in brackets."""
    by_name: dict[str, list[tuple[str, str | None]]] = {}
    for name, value in listed:
        if name not in known and f"{name} ({value})" not in known:
            by_name.setdefault(signed_slug(name), []).append((name, value))
    stubs = []
    for uses in by_name.values():
        name, values = uses[0][0], [value for _, value in uses if value]
        title = name.capitalize() if name.islower() else name
        if len(values) * 2 >= len(uses):
            takes = next(sort for sort in TAKES if all(map(BRACKETS[sort].fullmatch, values)))
            stubs.append({"name": title, "takes": takes})
        else:  # the rare brackets make another thing, as in `Special (see below)`
            stubs.append({"name": title})
            stubs += [{"name": f"{title} ({value})"} for value in dict.fromkeys(values)]
    return stubs
