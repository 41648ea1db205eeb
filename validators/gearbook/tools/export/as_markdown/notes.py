"""The notes of a vault for Obsidian: one for each entry, each kind and each game."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from markdown_it.token import Token

from gearbook.core.base.words import capitalised
from gearbook.core.catalog import Catalog
from gearbook.core.checks.formulas import examples
from gearbook.core.model.entries import Entry
from gearbook.core.model.games import BOOK_KINDS, HOUSE, Game
from gearbook.core.reading.pictures import Picture
from gearbook.display import origins
from gearbook.display.columns import Column
from gearbook.display.entries import WordedView, WordedViews
from gearbook.display.examples import worked_example
from gearbook.display.facts import Fact
from gearbook.display.kinds import kind_order, kind_title
from gearbook.display.modifiers import modifier_effects
from gearbook.display.prose import ProseRenderer
from gearbook.display.traits import traits
from gearbook.display.values import Value
from gearbook.tools.export.as_markdown import markdown
from gearbook.tools.export.as_markdown.markdown import escaped, paragraph, table
from gearbook.tools.export.as_markdown.paths import is_aside, places
from gearbook.tools.export.as_markdown.properties import properties
from gearbook.tools.export.pictures import LARGE, Version
from gearbook.tools.files import yaml_text

KEY = "*Values in italics* are house content, not the authors’ own."


def _blocks(blocks: Iterable[str]) -> str:
    return "\n\n".join(filter(None, (block.strip("\n") for block in blocks)))


def _tag(mark: str) -> str:
    """Italics are for house content alone."""
    return "*(house)*" if mark == HOUSE else f"({escaped(mark)})"


def _marked(text: str, mark: str) -> str:
    if not (text and mark):
        return text
    return f"*{text.strip()}*" if mark == HOUSE else f"{text} {_tag(mark)}"


def _whole_mark(entry: Entry, fact: Fact) -> str:
    return "" if entry.game.is_house else fact.whole_mark


class Notes(ProseRenderer):
    """`owners` has the folders that the vault has already, each with the id of its game."""

    def __init__(self, catalog: Catalog, games: list[Game], owners: Mapping[str, str]) -> None:
        self.view = WordedViews(self.render).of(catalog)
        self.games, self._pictures = games, dict[str, Version]()
        self.shelves, self.paths = places(catalog, games, owners)
        self.homes = {game: self.paths[game].partition("/")[0] for game in games}

    def text(self, tokens: Sequence[Token]) -> str:
        return markdown.from_tokens(tokens)

    def link(self, target: Entry | None, words: str) -> str:
        link = markdown.link(self.paths[target], words) if target in self.paths else escaped(words)
        return (
            f"{link} *(house)*" if target and target.is_house_modifier and not target.game.is_house else link
        )

    def rule_table(self, view: WordedView, entry: Entry) -> str:
        return "\n\n" + _blocks([f"**{self.link(entry, entry.name)}**", *self._body(entry)]) + "\n\n"

    def price_list(self, view: WordedView, title: str, columns: list[Column], entries: list[Entry]) -> str:
        rows = (
            [self._name(entry), *(self._cell(entry, view.cell(entry, column.key)) for column in columns)]
            for entry in entries
        )
        return f"\n\n{table([*map(escaped, [title, *(each.label for each in columns)])], rows)}\n\n"

    def picture(self, picture: Picture, words: str = "", widest: int = 600) -> str:
        version = Version(picture, LARGE)
        self._pictures[version.file] = version
        return f"![[{version.file}|{min(version.size[0], widest)}]]"

    def _name(self, entry: Entry) -> str:
        link = self.link(entry, entry.name)
        return f"{link} {_tag(entry.game.mark)}" if entry.game.extends else link

    def _has_italics(self, entry: Entry) -> bool:
        return self.view.has_house(entry) and not entry.is_house

    def _leaf(self, leaf: Value) -> str:
        return _marked(self.link(leaf.target, leaf.text), leaf.mark)

    def _inline(self, value: Value, mark: str = "") -> str:
        return _marked("".join(map(self._leaf, value.leaves)), mark)

    def _cell(self, entry: Entry, fact: Fact | None) -> str:
        return self._inline(fact.value, _whole_mark(entry, fact)) if fact else "—"

    def _prose(self, entry: Entry, key: str) -> str:
        if not (fact := self.view.facts(entry).get(key)):
            return ""
        text = str(fact.value.rendered or paragraph(self._inline(fact.value)))
        gap = "\n\n" if text.startswith("|") else " "  # a table must start its line
        return f"{_tag(fact.mark)}{gap}{text}" if fact.mark and not entry.game.is_house else text

    def _body(self, entry: Entry) -> Iterator[str]:
        view, unshown = self.view, "order" if entry.kind in BOOK_KINDS else ""
        facts = [fact for fact in view.shown(entry).values() if fact.key != unshown]
        yield self._prose(entry, "summary")
        brief = [fact for fact in facts if not (fact.tabular or fact.value.rendered)]
        lines = [[escaped(fact.label), self._cell(entry, fact)] for fact in brief]
        if wanted := view.wanted(entry):
            lines.append(["Not known", escaped(", ".join(wanted))])
        for mark, names in origins.removed(view, entry).items():
            lines.append(
                ["Removed" if mark == HOUSE else f"Removed by {escaped(mark)}", escaped(", ".join(names))]
            )
        if entry.kind != "examples":
            if lines:
                yield table(["Stat", "Value"], lines)
            for fact in (fact for fact in facts if fact not in brief):
                if fact.key != "rows":
                    yield f"**{escaped(fact.label)}**"
                yield self._prose(entry, fact.key) if fact.value.rendered else self._rows(entry, fact)
        yield self._prose(entry, "text")

    def _rows(self, entry: Entry, fact: Fact) -> str:
        mark, labels = _whole_mark(entry, fact), fact.value.labels
        rows = ([row.under(label) for label in labels] for row in fact.value.parts)
        cells = ([self._inline(cell, mark) if cell else "—" for cell in row] for row in rows)
        return table([*map(escaped, labels)], cells)

    def _credit(self, game: Game) -> str:
        words = f"{game.name} (house)" if game.is_house else game.name
        if game.version:
            words += f", version {game.version}"
        if authors := game.fields.get("authors"):
            words += f", by {authors if isinstance(authors, str) else ', '.join(authors)}"
        notice = capitalised(game.fields.get("notice", ""))
        return paragraph(escaped(f"{words}. Licence: {game.fields['license']}. {notice}"))

    def _example(self, entry: Entry) -> Iterator[str]:
        if it := worked_example(self.view, entry):
            yield f"**{escaped(it.title)}**"
            for group, lines in it.groups:
                yield table(
                    [group, "Value"], ([escaped(label), self._inline(value)] for label, value in lines)
                )
            yield "\n".join(f"{n}. {paragraph(escaped(step))}" for n, step in enumerate(it.steps, 1))

    def _list(self, heading: str, entries: Iterable[Entry]) -> str:
        view, lines = self.view, []
        for entry in entries:
            link = self.link(entry, entry.name)
            gist = view.words(entry, "summary") or view.words(entry, "we_do") or view.gist(entry)
            lines.append(f"- {link}: {escaped(gist)}" if gist else f"- {link}")
        return "\n".join([f"## {escaped(heading)}\n", *lines]) if lines else ""

    def _kicker(self, entry: Entry) -> Iterator[str]:
        yield markdown.link(
            self.paths[entry.game.base, entry.kind], kind_title(self.view.entries, entry.game, entry.kind)
        )
        if entry.based_on:
            yield f"a variant of {self.link(entry.based_on, entry.based_on.name)}"
        for modifier, _ in entry.modifiers:
            yield f"with {self.link(modifier, modifier.name)}"
        if entry.is_house:
            yield "*house*"
        elif entry.mark:
            yield escaped(entry.mark)

    def _entry(self, entry: Entry, front_matter: Mapping[str, Any]) -> Iterator[str]:
        view, base = self.view, entry.game.base
        yield f"---\n{yaml_text.document(front_matter)}---"
        yield " · ".join(self._kicker(entry))
        if pictured := view.picture(entry):
            yield self.picture(pictured.picture, widest=320)
            if pictured.credit:
                yield f"Picture: {escaped(pictured.credit)}"
        yield from self._body(entry)
        if self._has_italics(entry):
            yield KEY
        if entry.kind == "examples":
            yield from self._example(entry)
        elif is_aside(entry):
            yield from (markdown.code(file.source.text) for file in entry.documents)
        elif entry.is_formula:
            effects = modifier_effects(view, entry)
            yield "\n".join(f"- {paragraph(escaped(effect.sentence))}" for effect in effects)
        elif entry.kind == "rules":
            for kind, heading in (("rulings", "Our rulings"), ("examples", "Examples")):
                notes = sorted(self.shelves.get((base, kind), []), key=examples.place)
                yield self._list(heading, (n for n in notes if view.entries.references(n)[0].target is entry))
        elif entry.kind in entry.game.equipment:
            for label, named in traits(view, entry).items():
                yield self._list(label or "Its rules", named)
        yield "***"
        if entry.kind == "rulings":
            yield "A ruling is this catalog’s reading, not the authors’ own."
        yield from map(self._credit, origins.contributors(view, entry))
        if "source" in entry.fields:
            yield f"Source: {escaped(view.words(entry, 'source'))}"

    def _shelf(self, entries: list[Entry]) -> Iterator[str]:
        view, first = self.view, min(entries, key=lambda entry: len(entry.game.lineage))
        if first.kind in first.game.equipment:
            shown = view.columns(first.game, first.kind, entries)
        elif any("summary" in entry.fields for entry in entries):
            shown = [Column("summary", "Summary", "", "words", "")]
        else:
            shown = []
        yield self.price_list(view, "Name", shown, entries)
        if any(map(self._has_italics, entries)):
            yield KEY

    def _game(self, game: Game) -> Iterator[str]:
        yield paragraph(escaped(game.fields.get("summary", "")))
        shelves = ((self.paths[key], all[0]) for key, all in self.shelves.items() if key[0] is game)
        place = kind_order(game, self.view.catalog.games.values())
        lists = sorted(
            (place(entry.kind), path, kind_title(self.view.entries, entry.game, entry.kind))
            for path, entry in shelves
            if not is_aside(entry)
        )
        yield "\n".join(f"- {markdown.link(path, title)}" for _, path, title in lists)
        yield self._list("Rules", self.shelves.get((game, "rules"), []))
        yield str(self.view.prose(game, game.fields.get("text", "")).rendered)
        yield "***"
        yield from (self._credit(each) for each in self.view.catalog.games.values() if each.base is game)
        if "url" in game.fields:
            yield f"Original: {escaped(game.fields['url'])}"

    def properties(self) -> dict[Entry, dict[str, Any]]:
        entries = (entry for shelf in self.shelves.values() for entry in shelf)
        return {entry: properties(self.view, entry, self.paths) for entry in entries}

    def files(self, front_matter: Mapping[Entry, Mapping[str, Any]]) -> dict[str, bytes]:
        notes: dict[object, Iterator[str]] = {game: self._game(game) for game in self.games}
        for shelf, entries in self.shelves.items():
            notes |= {shelf: self._shelf(entries)}
            notes |= {entry: self._entry(entry, front_matter[entry]) for entry in entries}
        texts = {f"{self.paths[key]}.md": f"{_blocks(note)}\n" for key, note in notes.items()}
        files = {file: text.encode(errors="replace") for file, text in texts.items()}
        return files | {file: version.encode() for file, version in self._pictures.items()}
