"""Following house values through a formula, to mark each number that rests on one."""

from collections.abc import Iterator
from functools import partial

from gearbook.core.base.problems import Trail
from gearbook.core.formulas.runner.trace import Trace
from gearbook.core.model.entries import Entry
from gearbook.core.model.games import HOUSE
from gearbook.display import marks
from gearbook.display.entries import WordedView
from gearbook.display.values import Value


def mark_at(view: WordedView, entry: Entry, trail: Trail) -> str:
    """The mark of the value at a trail, or else of a rule. A table goes cell by cell."""
    if not view.layers or trail == ("name",):
        return ""
    games = view.catalog.games
    if not trail:
        return marks.joined(games[file.game].mark for file in entry.documents)
    key = str(trail[0])
    if key not in entry.fields:
        stat = view.catalog.rulebook.runner.stats_of(entry).get(key)
        if total := view.facts(entry).get(key) if stat and not stat.entry else None:
            return total.mark
        if not (removal := entry.removed.get((key,))):
            return ""
        return marks.joined([games[removal.game].mark, removal.modifier.mark if removal.modifier else ""])
    if not (games[entry.set_by[key].game].extends or key in entry.edited):
        return ""
    if (entry.kind, *trail) == ("tables", "rows"):
        return ""
    if not trail[1:]:
        return view.field(entry, key).mark or (entry.game.mark if entry.game.is_edition else "")
    givers = view.givers(entry, key, entry.schema.shape.field(key))
    return marks.joined(
        marks.mark_of(game) for way, game in givers.items() if way[: len(trail) - 1] == trail[1:]
    )


def is_house(view: WordedView, entry: Entry, trail: Trail) -> bool:
    return mark_at(view, entry, trail) == HOUSE


def editions_behind(view: WordedView, trace: Trace) -> list[str]:
    """The names of those whose values or formulas a run used."""
    read = [*trace.reads, *((entry, ()) for entry in trace.rules)]
    return sorted({mark_at(view, *each) for each in read} - {"", HOUSE})


def new_trace(view: WordedView) -> Trace:
    return Trace(partial(is_house, view))


def _pieces(step: str, trace: Trace) -> Iterator[Value]:
    done = 0
    for start, end in trace.house_spans.get(step, ()):
        yield Value(step[done:start])
        yield Value(step[start:end], mark=HOUSE)
        done = end
    yield Value(step[done:])


def marked_step(step: str, trace: Trace) -> Value:
    return Value(step, "sentence", pieces=tuple(_pieces(step, trace)))
