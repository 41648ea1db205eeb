"""Which entries a pack can make a difference to. No other is checked or drawn again for it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from gearbook.core.base import markup
from gearbook.core.formulas.rulebook import Rulebook
from gearbook.core.model import bundles
from gearbook.core.model.entries import Entry
from gearbook.core.model.entry_index import Entries
from gearbook.core.model.games import Game


def _differs(old: Entry | None, new: Entry | None) -> bool:
    return not (old and new) or (old.documents, old.set_by, old.fields) != (
        new.documents,
        new.set_by,
        new.fields,
    )


def _has_negative_total(entry: Entry) -> bool:
    """Beside such an entry, no bundle's total is sure to be at least its known part."""
    values = (entry.fields.get(key) for key in bundles.totalled(entry.schema.shape))
    return any(isinstance(value, int | float) and value < 0 for value in values)


def _notation_in(view: Rulebook, game: Game) -> object:
    notation = view.entries.notation(game)
    return notation.units, notation.usual_die


def _as_linked(entry: Entry | None) -> object:
    """All that a link to it shows."""
    return entry and (entry.name, "summary" in entry.fields or "text" in entry.fields)


def _links(entries: Entries, game: str, text: str) -> Iterator[str]:
    for link in markup.find_links(text):
        if id := entries.find_id(game, [], link["target"].strip()):
            yield id if link["embed"] else f"link to {id}"
        elif table := markup.KIND_TABLE.fullmatch(link["target"]):
            yield f"table of {entries.games[game].present_kind(table['kind'])}"


class Reach:
    """What rests on what in one game, in any of the views seen so far. It starts with the book."""

    def __init__(self, game: Game, book: Rulebook) -> None:
        self.game = game
        self._readers: dict[str, set[str]] = defaultdict(set)
        self._note_all(book)

    def _own(self, entries: Entries) -> dict[str, Entry]:
        return {id: entry for id, entry in entries.current.items() if entry.game.base is self.game}

    def _note(self, reader: str, read: Iterable[str]) -> None:
        for id in read:
            self._readers[id].add(reader)

    def _note_all(self, rulebook: Rulebook) -> None:
        library = rulebook.library
        for entry in self._own(rulebook.entries).values():
            self._note(entry.id, self._read_by(rulebook, entry))
        for naming in library.namings:
            self._note(naming.formula.entry.id, [naming.id])
        for rule in {*library.kinds, *library.uses, *library.questions.values()}:
            if rule.entry:
                self._note(
                    rule.entry.id, (used.entry.id for used in library.uses.get(rule, ()) if used.entry)
                )
                self._note(rule.entry.id, (f"every {kind}" for kind in rule.searched))
        for question in library.questions.values():
            if question.rule:
                self._note(question.rule.id, [question.entry.id])

    def _read_by(self, rulebook: Rulebook, entry: Entry) -> Iterator[str]:
        entries = rulebook.entries
        if entry.based_on:
            yield entry.based_on.id
        for target in filter(None, (reference.target for reference in entries.references(entry))):
            yield f"link to {target.id}" if entry.is_formula and target.kind == "rules" else target.id
        yield from (
            rule.entry.id for rules in rulebook.procedures(entry).values() for rule in rules if rule.entry
        )
        yield from (f"link to {each.modifier.id}" for each in entry.modifiers)
        for trail, shape, text in entry.marked:
            if shape.is_markdown and isinstance(text, str):
                yield from _links(entries, entry.game_of(trail), text)
        for key in entry.fields.keys() & {"requires", "excludes"}:
            for n, name in enumerate(entry.fields[key]):
                yield f"link to {entries.find_id(entry.game_of((key, n)), [entry.kind], name)}"
        if entry.kind == "examples":
            yield "the rules"
            name = str(entry.fields.get("inputs", {}).get("entry"))
            yield f"link to {entries.find_id(entry.game.id, entry.game.equipment, name)}"
            yield str(entries.find_id(entry.game.id, entry.game.equipment, name))

    def _readers_of(self, start: Iterable[str], entries: Mapping[str, Entry]) -> set[str]:
        waiting, reached = list(start), set()
        while waiting:
            if (id := waiting.pop()) not in reached:
                reached.add(id)
                waiting += self._readers.get(id, ())
                if entry := entries.get(id):
                    waiting.append("the rules" if entry.is_formula else f"table of {entry.kind}")
        return reached

    def resting_on(self, entries: list[Entry], view: Rulebook) -> set[str]:
        """The ids of these entries, and of all that a change to any of them could make a difference to."""
        start = [mark for each in entries for mark in (each.id, f"link to {each.id}", f"every {each.kind}")]
        return self._readers_of(start, view.entries.current)

    def of(self, before: Rulebook, after: Rulebook) -> set[str]:
        """The ids of the entries, and of the games and packs, that may be shown otherwise than before."""
        old, new = self._own(before.entries), self._own(after.entries)
        games = [game for game in after.entries.games.values() if game.base is self.game]
        added = [game for game in games if game.id not in before.entries.games]
        edited = {id: new.get(id) or old[id] for id in old.keys() | new if _differs(old.get(id), new.get(id))}
        renamed = [id for id in edited if id in old and _as_linked(old[id]) != _as_linked(new.get(id))]
        if any(entry.is_formula for entry in edited.values()):
            self._note_all(after)
        for id in edited.keys() & new:
            self._note(id, self._read_by(after, new[id]))
        for game in (self.game, *added):
            self._note(game.id, ["the rules", *_links(after.entries, game.id, game.fields.get("text", ""))])

        waiting = [*edited, *(f"link to {id}" for id in renamed)]
        waiting += {f"every {entry.kind}" for entry in edited.values()}
        if any(old[id].kind in ("rules", "rulings") for id in renamed):  # any stat may cite one
            waiting += new
        if any(map(_has_negative_total, (each[id] for each in (old, new) for id in edited.keys() & each))):
            waiting += (id for id, entry in new.items() if any(bundles.contents(after.entries, entry)))
            waiting += [game.id for game in games]
        waiting += (id for id in old.keys() & new if old[id].schema.changes != new[id].schema.changes)
        if _notation_in(before, self.game) != _notation_in(after, self.game):
            waiting += [*new, *(game.id for game in games)]
        if any(game.extends and game.schemas != game.extends.schemas for game in added):
            waiting += [game.id for game in games]
        reached = {game.id for game in added} | self._readers_of(waiting, old | new)
        if renamed:  # a modifier's page may have any entry as its example
            reached |= after.library.modifiers.keys()
        return reached & {*old, *new, *(game.id for game in games)}
