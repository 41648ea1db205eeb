"""A modifier's plain parts, checked against its kinds, since a reader may apply one that no variant does."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from gearbook.core.base.notation import split_reference
from gearbook.core.base.problems import Lacks, Problem
from gearbook.core.base.words import shown, slug, suggestion
from gearbook.core.checks.examples import WOULD_BE_UNKNOWN
from gearbook.core.formulas.modifying import plain_part
from gearbook.core.formulas.trees import Modifier
from gearbook.core.model.entries import Entries, Entry, kinds_of
from gearbook.core.model.merging import Merging


def _dead_removals(entries: Entries, sample: Entry, modifier: Entry) -> Iterator[Problem]:
    file, shape = modifier.set_by["removes"], sample.schema.shape
    for n, given in enumerate(modifier.fields["removes"]):
        key, _, name = given.partition(".") if isinstance(given, str) else (next(iter(given), ""), "", "")
        kinds, name = kinds_of(shape.field(key).item()), split_reference(name)[0]
        if isinstance(given, str) and shape.closed and not {key, given} & shape.fields.keys():
            message = f"{shown(key)} is not a field of what this is for"
            yield file.problem("unknown-field", ("removes", n), message, suggestion(key, shape.fields))
        elif name and kinds and not entries.find_id(file.game, kinds, name if "/" in name else slug(name)):
            message = f"there is no {shown(name)} among this game's {' or '.join(kinds)}"
            yield file.problem(
                "unknown-reference", ("removes", n), message, entries.suggest(file.game, kinds, name)
            )


def _of_kind(entries: Entries, modifier: Entry, key: str, kind: str) -> Iterator[Problem]:
    game = entries.games[modifier.set_by[key].game]
    blank = Entry(f"{game.id}/{kind}/", {}, game, game.schemas[kind], (), {})
    if key == "removes":
        yield from _dead_removals(entries, blank, modifier)
        return
    document, problems = plain_part(modifier, key, blank.schema)
    yield from problems
    merging = Merging(entries, blank)
    merging.lay(document, frozenset(document.fields.keys() & {"adds"}) if key == "adds" else frozenset())
    sample = merging.entry()
    for built_in in WOULD_BE_UNKNOWN:
        with suppress(Lacks):
            for fault in built_in(sample, entries):
                yield document.problem(
                    fault.rule, sample.origin(fault.trail).trail, fault.message, fault.help
                )


def problems(entries: Entries, modifier: Modifier) -> Iterator[Problem]:
    """Of several kinds, one may lack a field; so a line is at fault for that only if every kind lacks it."""
    for key in modifier.entry.fields.keys() & {"becomes", "adds", "removes"}:
        kinds = [
            k
            for k in modifier.schemas.values()
            if k in entries.games[modifier.entry.set_by[key].game].schemas
        ]
        found = [problem for kind in kinds for problem in _of_kind(entries, modifier.entry, key, kind)]
        lacking = Counter((p.line, p.column) for p in found if p.rule == "unknown-field")
        places = {(p.line, p.column): p for p in found if lacking[p.line, p.column] in (0, len(kinds))}
        yield from places.values()
