"""What a proposal would write, and what that does to the game, tried on a copy of the project."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from gearbook.core.base.problems import Lacks, Problem, Source, Trail, Unreadable, tidied
from gearbook.core.base.words import shown
from gearbook.core.catalog import Catalog
from gearbook.core.reading import entry_files, text_files, yaml_parser
from gearbook.core.reading.documents import Document, Node
from gearbook.tools.apply import lost_values, pasted_text, proposals
from gearbook.tools.apply.proposals import Proposal
from gearbook.tools.apply.target_file import Place, place_of
from gearbook.tools.diff.differences import Differences, compare
from gearbook.tools.files import field_edits, yaml_text
from gearbook.tools.files.text_edits import resaved
from gearbook.tools.files.trial import catalog_after
from gearbook.tools.files.writer import Changes, path_of

RESPELT = ("other-spelling", "unquoted-text")
"""Warnings about how a value was typed, which end when it is written out afresh."""


@dataclass(frozen=True)
class Outcome:
    """`old` and `new` are the bytes of the file. Without `new`, there are errors or it is applied already."""

    problems: list[Problem] = field(default_factory=list)
    file: str = ""
    old: bytes | None = None
    new: bytes | None = None
    differences: Differences = field(default_factory=lambda: Differences([], []))
    why: str = ""
    page: str = ""
    """The id of the entry that shows the change: for an amendment, the one that it amends."""

    @property
    def is_refused(self) -> bool:
        return any(problem.severity == "error" for problem in self.problems)

    @property
    def changes(self) -> Changes:
        return {} if self.new is None else {self.file: self.new}


def _bytes(root: Path, file: str) -> bytes | None:
    path = path_of(root, file)
    return path.read_bytes() if path.is_file() else None


def _document(place: Place, data: bytes) -> Document:
    """The file as it is. Reading drops a field that the schema lacks, but a proposal may clear one."""
    try:
        source = text_files.decode(data, place.file)
        document = entry_files.read(source, place.id, place.schema)[0]
    except Unreadable:
        document = None
    if not document:
        raise Lacks(f"{place.file} cannot be read; run `gearbook check` and mend that first", broken=True)
    root = yaml_parser.read(source)[0]
    assert isinstance(root.content, dict)
    assert isinstance(document.root.content, dict)
    spelt = {node.start: key for key, node in document.root.content.items()}
    root.content = {spelt.get(node.start, key): node for key, node in root.content.items()}
    return replace(document, nodes=lambda: root)


def _same(one: Any, other: Any) -> bool:
    return not field_edits.differences({"": one}, {"": other})


def _disagreements(proposal: Proposal, place: Place, document: Document | None) -> Iterator[Problem]:
    """Where the file is not as the proposal's author saw it. A value with a mistake is compared as typed."""
    typed, held = (field_edits.as_typed(document.root), document.fields) if document else ({}, {})
    sets, clears, was = (proposal.fields(part, place.schema) for part in ("sets", "clears", "was"))
    was_typed = {key: field_edits.as_typed(node) for key, node in was.items()}
    seen = proposal.values("was", place.schema, held)[0]
    if held.get("incomplete") is True and proposal.values("sets", place.schema, held)[0].get("incomplete"):
        del sets["incomplete"]  # It is said again only to allow a gap, so it needs no `was`.
    for key, node in (sets | clears | was).items():
        if key not in typed:
            message = f"{place.file} no longer has {shown(key)}" if key in was else ""
        elif key in was and (
            was_typed[key] == typed[key] or (key in seen and key in held and _same(seen[key], held[key]))
        ):
            message = ""
        else:
            then = (
                f", not {shown(seen.get(key, was_typed[key]))}"
                if key in was
                else ", which `was` does not say"
            )
            message = f"{place.file} now has {shown(key)} as {shown(held.get(key, typed[key]))}{then}"
        if message:
            help = "look at the entry as it is now, and propose the change again if it still holds"
            if not document:
                message = f"{place.file} is not there, though `was` says what it held"
                help = "the entry may have been renamed or removed; for a new entry, leave out `was`"
            yield proposal.error("outdated-proposal", node.key or node, message, help)
            if not document:
                return


def _trail_at(node: Node, offset: int) -> Trail:
    if not isinstance(node.content, str):
        parts = node.content.items() if isinstance(node.content, dict) else enumerate(node.content)
        for step, part in reversed([*parts]):
            if (part.key or part).start <= offset <= part.end:
                return (step, *_trail_at(part, offset))
    return ()


def _in_proposal(problem: Problem, proposal: Proposal, place: Place, written: Document) -> Problem:
    """A problem of the file that is not written yet, at the value that brings it."""
    sets, clears = (proposal.fields(part, place.schema) for part in ("sets", "clears"))
    trail = _trail_at(written.root, written.source.line_starts[problem.line - 1] + problem.column - 1)
    if problem.rule == "missing-field" and len(trail) < 2 and problem.column == 1:
        cleared = (node for key, node in clears.items() if shown(key) in problem.message)
        node = next(cleared, proposal.node("sets").key or proposal.root)
    elif trail and trail[0] in sets:
        node = sets[str(trail[0])].at(trail[1:])
    else:
        return problem
    help = problem.advice
    return proposal.source.problem(problem.rule, node.span, problem.message, help, severity=problem.severity)


def _new_problems(before: Catalog, after: Catalog) -> Iterator[Problem]:
    old = Counter((each.file, each.rule, each.message) for each in before.problems)
    for each in after.problems:
        old[each.file, each.rule, each.message] -= 1
        if old[each.file, each.rule, each.message] < 0:
            yield each


def _page(catalog: Catalog, place: Place) -> str:
    entries = catalog.home_of(game := place.id.partition("/")[0]).entries.values()
    return next((e.id for e in entries if any(own.id == place.id for own in e.documents)), game)


def _tried(catalog: Catalog, proposal: Proposal) -> Outcome:
    place = place_of(catalog, proposal)
    old = _bytes(catalog.root, place.file)
    document = None if old is None else _document(place, old)
    typed, held = (field_edits.as_typed(document.root), document.fields) if document else ({}, {})
    clears = proposal.fields("clears", place.schema)
    for key in clears.keys() & proposal.fields("sets", place.schema).keys():
        message = f"{shown(key)} is both set and cleared"
        raise Unreadable(proposal.error("repeated-field", clears[key], message, "keep one of the two"))
    sets, notes = proposal.values("sets", place.schema, {k: v for k, v in held.items() if k not in clears})
    notes = [
        replace(note, fix=None) if note.severity == "warning" else note
        for note in notes
        if note.rule not in RESPELT
    ]
    outcome = Outcome(tidied(notes), place.file, old, why=proposal.text("why"))
    if outcome.is_refused:
        return outcome
    allows_gaps = sets.get("incomplete") is True
    sets = {key: value for key, value in sets.items() if key not in held or not _same(held[key], value)}
    if document and not sets and clears.keys().isdisjoint(typed):
        return replace(outcome, problems=[], page=_page(catalog, place))
    if disagreements := [*_disagreements(proposal, place, document)]:
        raise Unreadable(*disagreements)
    if not sets and clears.keys() >= typed.keys():
        message, help = (
            f"this would leave {place.file} empty",
            "a proposal cannot delete a file; do that by hand",
        )
        raise Unreadable(proposal.error("empty-file", proposal.node("clears"), message, help))
    if document and old:
        text = field_edits.edited(document, place.schema, sets, clears.keys() & typed.keys())
        new = resaved(old, document.source.text, text)
    else:
        new = (text := yaml_text.document(sets)).encode()
    after = catalog_after(catalog.root, {place.file: new})
    written = entry_files.clean(place.id, Source(place.file, text), {}, False)
    told = {(note.rule, note.message) for note in notes}
    notes += [
        _in_proposal(each, proposal, place, written) if each.file == place.file else each
        for each in _new_problems(catalog, after)
        if (each.rule, each.message) not in told
    ]
    if not allows_gaps:
        notes += lost_values.unmeant(catalog, after, proposal, place)
    outcome = replace(outcome, problems=tidied(notes))
    if outcome.is_refused:
        return outcome
    return replace(outcome, new=new, differences=compare(catalog, after), page=_page(after, place))


def try_proposal(catalog: Catalog, data: bytes, name: str) -> Outcome:
    """Nothing is written. `name` is what problems call the proposal."""
    try:
        return _tried(catalog, proposals.read(pasted_text.source_of(data, name)))
    except Unreadable as unreadable:
        return Outcome(tidied(unreadable.problems))
