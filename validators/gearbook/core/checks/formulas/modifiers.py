"""A modifier, checked against its kinds, since a reader may apply one that no variant does."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from gearbook.core.base.problems import Lacks, Problem, Trail
from gearbook.core.base.references import split_reference
from gearbook.core.base.words import shown, slug, suggestion
from gearbook.core.checks.formulas.examples import WOULD_BE_UNKNOWN
from gearbook.core.formulas.compiler.library import NOT_SET
from gearbook.core.formulas.rulebook import Rulebook
from gearbook.core.formulas.rules import Modifier
from gearbook.core.model.edits import EntryBuilder
from gearbook.core.model.entries import Entry
from gearbook.core.model.entry_index import Entries
from gearbook.core.reading.slips.edit_slips import has_no_sign
from gearbook.core.schema import messages
from gearbook.core.schema.shapes import kinds_of
from gearbook.core.views.modifiers import ModifierApplier, plain_part

SAMPLES = 20
"""A formula that gives the wrong sort of value nearly always does so for the first few entries."""


def _dead_removals(entries: Entries, sample: Entry, modifier: Entry) -> Iterator[Problem]:
    file, shape = modifier.set_by["removes"], sample.schema.shape
    read, problems = plain_part(modifier, "removes", sample.schema)
    yield from (problem for problem in problems if problem.rule == "former-name")
    for n, given in enumerate(read.fields.get("removes", modifier.fields["removes"])):
        key, _, name = given.partition(".") if isinstance(given, str) else (next(iter(given), ""), "", "")
        kinds, name = kinds_of(shape.field(key).item()), split_reference(name)[0]
        if isinstance(given, str) and shape.closed and not {key, given} & shape.fields.keys():
            message = f"{shown(key)} is not a field of what this is for"
            lists = (k for k, field in shape.fields.items() if kinds_of(field.item()))
            holder = next(
                (k for k in lists if entries.find_id(file.game, kinds_of(shape.field(k).item()), key)), ""
            )
            help = f"did you mean {shown(f'{holder}.{key}')}?" if holder else suggestion(key, shape.fields)
            yield file.problem("unknown-field", ("removes", n), message, help)
        elif given == "name":
            yield file.problem(
                "not-allowed", ("removes", n), "every entry has a `name`", "take it off this list"
            )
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
    builder = EntryBuilder(entries, blank)
    builder.lay(document, frozenset(document.fields.keys() & {"adds"}) if key == "adds" else frozenset())
    sample = builder.entry()
    for built_in in WOULD_BE_UNKNOWN:
        with suppress(Lacks):
            for mistake in built_in(sample, entries):
                yield document.problem(
                    mistake.rule, sample.origin(mistake.trail).trail, mistake.message, mistake.help
                )


def _idle_lines(entries: Entries, modifier: Modifier) -> Iterator[Problem]:
    """What is legal, and does not do what it seems to."""
    own = modifier.entry

    def problem(rule: str, trail: Trail, message: str, help: str) -> Problem:
        origin = own.origin(trail)
        return origin.document.problem(rule, origin.trail, message, help)

    for key in own.fields.get("becomes", ()):
        if key in NOT_SET:
            message = f"a modifier cannot change {shown(key)}"
            yield problem("not-allowed", ("becomes", key), message, "make a variant for that")
        elif key in modifier.sets:
            message = f"`becomes` replaces what `sets` makes of {shown(key)}"
            yield problem("doubtful-text", ("becomes", key), message, "keep one of the two")
    schemas = [own.game.schemas[kind] for kind in modifier.schemas.values() if kind in own.game.schemas]
    for key in modifier.sets:
        origin = own.origin(("sets", key))
        text = origin.document.as_typed(origin.trail).lstrip("'\"")
        if text.startswith("+") and any(has_no_sign(schema.shape.field(key)) for schema in schemas):
            message = f"this gives the whole of {shown(key)}, and does not add to it"
            yield problem("doubtful-text", ("sets", key), message, f"start the formula with {shown(key)}")


def unfit_result(rulebook: Rulebook, modifier: Modifier) -> Problem | None:
    """A formula that gives the wrong sort of value. Where a variant has the modifier, that is told there."""
    entries, own = rulebook.entries, modifier.entry
    needs_value = own.takes and not (modifier.input and modifier.input.optional)
    if needs_value or not (modifier.sets and modifier.is_sound):
        return None
    if any(own is each.modifier for entry in entries.values() for each in entry.modifiers):
        return None
    applier = ModifierApplier(rulebook.runner, rulebook.library.modifiers)
    kin = (e for e in entries.values() if e.game.base is own.game.base and e.schema.file in modifier.schemas)
    for entry in islice((e for e in kin if not applier.objection(e, modifier, None)), SAMPLES):
        after = applier.applied(entry, modifier, None, own.origin(("sets",)))
        changed = {key: after.fields[key] for key in modifier.sets if key in after.fields}
        for mistake in messages.find(changed, entry.schema.part, entry.schema.shape, set()):
            if mistake.rule in ("wrong-type", "unknown-choice", "wrong-form") and mistake.trail:
                origin, message = own.origin(("sets", mistake.trail[0])), f"for {entry.id}, {mistake.message}"
                help = (
                    mistake.help
                    if mistake.rule == "unknown-choice"
                    else "change the formula, or add a `when`"
                )
                return replace(
                    origin.document.problem(mistake.rule, origin.trail, message, help), severity="warning"
                )
    return None


def problems(entries: Entries, modifier: Modifier) -> Iterator[Problem]:
    """Of several kinds, one may lack a field; so a line is at fault for that only if every kind lacks it."""
    yield from _idle_lines(entries, modifier)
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
