"""Finding the parts of a frozen rule that a project cannot take."""

from collections.abc import Iterator

from gearbook.core.base.problems import Source, Span
from gearbook.core.catalog import Catalog
from gearbook.tools.migrate.frozen_rules import EXAMPLES, FrozenRule, Misfit, trail_at


def views(catalog: Catalog) -> Iterator[Catalog]:
    """The catalog without its packs, with the usual ones, and with each optional one."""
    yield catalog.source_only
    yield catalog
    yield from (catalog.with_pack(id) for id, game in catalog.all_games.items() if game.optional)


def _withdrawn_names(rule: FrozenRule, view: Catalog) -> Iterator[Misfit]:
    """A pack may withdraw only what nothing names."""
    entries, withdrawn = view.entries, view.entries.withdrawn
    if not withdrawn or not (entry := entries.get(rule.id)):
        return
    document, places = entry.documents[0], list[tuple[Span, str | None]]()
    for reference in entries.references(entry):
        places.append(
            (document.span_of(reference.trail), entries.find_id(rule.game, reference.kinds, reference.name))
        )
    for naming in view.rulebook.library.namings:
        if naming.formula.document is document:
            start, end = document.span_in(naming.formula.trail, naming.span)
            with_quotes = rule.text.rfind("'", 0, start), end + 1
            if rule.is_optional_name(with_quotes):
                places.append((with_quotes, naming.id))
    for span, id in places:
        if id in withdrawn:
            yield Misfit(span, f"{withdrawn[id][1].game} withdraws {id}")


def find_misfits(rule: FrozenRule, catalog: Catalog) -> list[Misfit]:
    """What is wrong with a rule in a catalog that has it."""
    source, found = Source(rule.file, rule.text), []
    for problem in catalog.problems:
        if problem.file == rule.file:
            start = source.line_starts[problem.line - 1] + problem.column - 1
            span = start, start + problem.width
            if problem.severity == "error" or trail_at(rule.read().root, start)[0] in EXAMPLES:
                found.append(Misfit(span, problem.message))
    for view in views(catalog):
        found += _withdrawn_names(rule, view)
    return found
