"""Following house values through a formula, to mark each number that rests on one."""

from collections.abc import Iterator
from functools import partial

from gearbook.core.base.problems import Trail
from gearbook.core.formulas.runner.trace import Trace
from gearbook.core.model.entries import Entry
from gearbook.display import house_values
from gearbook.display.entries import WordedView
from gearbook.display.values import Value


def _is_house_part(view: WordedView, entry: Entry, trail: Trail) -> bool:
    key = str(trail[0])
    givers = house_values.givers(view.entries, entry, view.twin(entry), key, entry.schema.shape.field(key))
    return any(not game or game.extends for way, game in givers.items() if way[: len(trail) - 1] == trail[1:])


def is_house(view: WordedView, entry: Entry, trail: Trail) -> bool:
    """Whether a pack has a hand in the value at a trail, or else in a rule. A table goes cell by cell."""
    if not view.source or trail == ("name",):
        return False
    if not trail:
        return bool(entry.game.extends or entry.documents[1:])
    key = str(trail[0])
    if key not in entry.fields:
        stat = view.catalog.rulebook.runner.stats_of(entry).get(key)
        total = view.facts(entry).get(key) if stat and not stat.entry else None
        return total.house if total else (key,) in entry.removed
    if not (view.catalog.games[entry.set_by[key].game].extends or key in entry.edited):
        return False
    if trail[1:]:
        return _is_house_part(view, entry, trail)
    return (entry.kind, key) != ("tables", "rows") and view.field(entry, key).house


def new_trace(view: WordedView) -> Trace:
    return Trace(partial(is_house, view))


def _pieces(step: str, trace: Trace) -> Iterator[Value]:
    done = 0
    for start, end in trace.house_spans.get(step, ()):
        yield Value(step[done:start])
        yield Value(step[start:end], house=True)
        done = end
    yield Value(step[done:])


def marked_step(step: str, trace: Trace) -> Value:
    return Value(step, "sentence", pieces=tuple(_pieces(step, trace)))
