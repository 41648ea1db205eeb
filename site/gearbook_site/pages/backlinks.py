"""The entries that name an entry."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from gearbook.core.base import markup
from gearbook.core.checks.formulas import examples
from gearbook.core.model.entries import Entry
from gearbook.core.model.games import HOUSE
from gearbook.display.entries import WordedView
from gearbook.display.kinds import name_order
from gearbook.display.traits import relation_label
from gearbook_site.packs.choices import Choices


class Backlink(NamedTuple):
    """An entry that names another in the choices `where`. A pack that makes it do so leaves its `mark`."""

    entry: Entry
    where: int
    mark: str


def _named(view: WordedView, entry: Entry) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each id with how it is named. A user does so under its field's label, or else its `x-heading`."""
    if entry.based_on:
        yield entry.based_on.id, ("variants",)
    if entry.is_formula:
        return
    for reference in view.entries.references(entry):
        if (target := reference.target) and reference.shape.get("x-counts"):
            yield target.id, ("bundles",)
        elif target:
            heading = "In the tables" if entry.kind == "tables" else reference.shape.get("x-heading")
            group = (
                ("", heading) if isinstance(heading, str) else (relation_label(entry, reference, target), "")
            )
            yield target.id, ("users", *group)
    if entry.kind == "rules":
        for link in markup.find_links(entry.fields.get("text", "")):
            if target := view.entries.find(entry.set_by["text"].game, [], link["target"].strip()):
                yield target.id, ("rules",)


def _mark(choices: Choices, entry: Entry, where: int) -> str:
    if entry.game.is_house or where & choices.by_key[entry.game.id].bit:
        return ""
    own = where & choices.authors_own(entry.game)
    return next((each.owner.mark for each in choices.of_game[entry.game.base] if each.bit & own), HOUSE)


class Backlinks:
    """Those of every choice at once, so that a long list is not drawn again for each pack that adds to it."""

    def __init__(self, choices: Choices) -> None:
        self._found: dict[str, dict[tuple[str, ...], list[Backlink]]] = defaultdict(dict)
        for entry in sorted(choices.entries.values(), key=name_order):
            named: dict[tuple[str, tuple[str, ...]], int] = defaultdict(int)
            for where, view, there in choices.faces(entry):
                for each in _named(view, there):
                    named[each] |= where
            for (id, how), where in named.items():
                link = Backlink(entry, where, _mark(choices, entry, where))
                self._found[id].setdefault(how, []).append(link)

    def to(self, entry: Entry, how: str) -> list[Backlink]:
        """Its `variants`, or the `bundles` that hold it, `users` that list it or `rules` that name it."""
        groups = (links for key, links in self._found[entry.id].items() if key[0] == how)
        return sorted(
            {link for links in groups for link in links},
            key=lambda link: (name_order(link.entry), link.entry.id, link.where),
        )

    def beside(self, rule: Entry, kind: str) -> list[Backlink]:
        """A rule's rulings or examples, in order."""
        links = (link for link in self.to(rule, "users") if link.entry.kind == kind)
        return sorted(links, key=lambda link: examples.place(link.entry))

    def users(self, entry: Entry) -> dict[tuple[str, ...], list[Backlink]]:
        """By their field's label and its `x-heading`. Those that have it come first."""
        groups = self._found[entry.id]
        return {key[1:]: groups[key] for key in sorted(groups) if key[0] == "users"}
