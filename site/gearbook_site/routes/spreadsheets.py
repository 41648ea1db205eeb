"""A kind's whole table as a CSV, at an address for each choice of packs that has the kind."""

from collections.abc import Callable, Iterator
from functools import cache, partial

from gearbook.core.model.entries import Entry
from gearbook.display.entries import WordedView
from gearbook.display.facts import Fact
from gearbook.tools.export import as_resolved_csv
from gearbook_site.packs.choices import Choice, Choices
from gearbook_site.pages.kinds import Shelf

FOLDER = "_data/csv/_with"
"""Has a folder for each choice, as `downloads.js` expects."""


class _ChoiceView(WordedView):
    """A choice's view, which works out only the entries that its pack reaches."""

    def __init__(self, choices: Choices, choice: Choice) -> None:
        super().__init__(choice.view.catalog, choice.view.layers, choice.view.render_prose)
        self._choices, self._bit = choices, choice.bit

    def facts(self, entry: Entry) -> dict[str, Fact]:
        face = next(face for face in self._choices.faces(entry) if face.where & self._bit)
        return face.view.facts(face.subject)


def files(choices: Choices, shelf: Shelf) -> Iterator[tuple[str, Callable[[], bytes]]]:
    """A choice that changes nothing has its file too, so that a spreadsheet follows it once it does."""

    @cache
    def sheet(choice: Choice) -> bytes:
        return as_resolved_csv.kind_csv(_ChoiceView(choices, choice), shelf.game, shelf.kind)

    plain, having = choices.plain(shelf.game), choices.having(shelf.game)
    for id in (shelf.id, *shelf.former_ids):
        yield f"_data/csv/{id}.csv", partial(sheet, plain)
        for choice in choices.of_game[shelf.game.base]:
            if choice.bit & having:
                yield f"{FOLDER}/{choice.key}/{id}.csv", partial(sheet, choice)
