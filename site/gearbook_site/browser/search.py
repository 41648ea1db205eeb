"""What the search can find. The browser fetches it all at once, and `search/ranking.js` does the finding."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from gearbook.core.base.ordering import name_key
from gearbook.core.model.entries import Entry
from gearbook.core.model.games import BOOK_KINDS, HOUSE, Game
from gearbook.display import origins
from gearbook.display.entries import WordedView
from gearbook.display.kinds import kind_title
from gearbook.display.marks import joined
from gearbook_site.packs.choices import Choices

ASIDE, PAGE, MANUAL = 3, 4, 5
RANKS = {"rules": 1, "tables": 2, "rulings": ASIDE, "examples": ASIDE}


@dataclass(frozen=True)
class Record:
    """`views` are the choices of packs in which it is found. Empty is all of them."""

    address: str
    name: str
    label: str
    words: str
    rank: int
    """Among things that match equally well, the lowest comes first."""
    game: str = ""
    views: str = ""
    tag: str = ""
    """Whose it is, or whose some of its values are."""
    also_called: tuple[str, ...] = ()
    formula: str = ""
    """The id of a calculator or a chart, which is only a part of the page at the address."""

    def of(self, game: Game) -> "Record":
        """As part of a game, or of a pack, whose mark it then has."""
        return replace(self, game=game.base.name, tag=game.mark or self.tag)


def varied(
    choices: Choices, subject: Entry | Game, make: Callable[[WordedView, Any], Record | None]
) -> Iterator[Record]:
    """What packs change is there in each way, so that house content which is hidden is never found."""
    for where, record in choices.varied(subject, make):
        if record and (listed := where & choices.offering(subject)):
            yield replace(record, views=choices.spelled(listed))


def _record(view: WordedView, entry: Entry) -> Record:
    facts = view.shown(entry).values()
    if entry.kind in BOOK_KINDS:
        stats = [fact.value.text for fact in facts if entry.kind == "tables" or fact.value.form == "prose"]
    else:
        stats = [f"{f.label}: {f.value.text.rstrip('.')}." for f in facts if not f.tabular or f.origin]
    amended = joined([*view.value_marks(entry), *origins.removed(view, entry)])
    record = Record(
        entry.id,
        entry.name,
        f"{entry.game.base.name} · {kind_title(view.entries, entry.game, entry.kind)}",
        " ".join([view.words(entry, "summary"), *stats, view.words(entry, "text")]),
        RANKS.get(entry.kind, 0),
        tag=f"{amended} values" if amended else "",
        also_called=tuple(entry.also_called or ()),
    ).of(entry.game)
    if entry.is_house:
        return replace(record, tag=HOUSE)
    return replace(record, tag="house values") if amended == HOUSE else record


def _formula_record(
    view: WordedView, formula: Entry, address: str, title: str, what: str, words: str
) -> Record:
    record = Record(
        address,
        title,
        f"{formula.game.base.name} · {what}",
        f"{view.words(formula, 'summary')} {words}",
        ASIDE,
        also_called=tuple(name for name in (formula.name, *(formula.also_called or ())) if name != title),
        formula=formula.id,
    )
    return record.of(formula.game)


def _formula_records(view: WordedView, game: Game) -> Iterator[Record]:
    """Its calculators and charts, each on one page that has it."""
    for question in view.catalog.questions.values():
        if question.calculator and question.entry.game.base is game:
            rule = question.rule
            address, words = (rule.id, f"In {rule.name}.") if rule else (f"{game.id}/_calculators", "")
            yield _formula_record(view, question.entry, address, question.title, "Calculator", words)
    for entry, plot in view.catalog.rulebook.first_plots(game):
        words = f"{plot.y_title} by {plot.x_title}. In {entry.name}."
        yield _formula_record(view, view.entries[plot.id], entry.id, plot.title, "Chart", words)


def index(choices: Choices, pages: Iterable[Record]) -> list[dict[str, Any]]:
    entries = (
        entry for entry in choices.entries.values() if not entry.is_formula or entry.kind == "modifiers"
    )
    records = [record for entry in entries for record in varied(choices, entry, _record)]
    for game in choices.of_game:
        for where, record in choices.gathered(game, _formula_records):
            records.append(replace(record, views=choices.spelled(where)))
    records.sort(key=lambda record: name_key(record.name))  # the order of those that match equally well
    return [vars(record) | {"words": " ".join(record.words.split())} for record in (*records, *pages)]
