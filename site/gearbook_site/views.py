"""The catalog as a reader sees it: once with its packs, and once as the games' authors state it."""

import re
from collections import defaultdict
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any

from markupsafe import Markup

from gearbook.core.base import notation
from gearbook.core.base.notation import capitalised
from gearbook.core.base.problems import Lacks, Refused
from gearbook.core.catalog import Catalog
from gearbook.core.model.entries import Entry, Game, Reference, kinds_of
from gearbook.core.schema.shapes import Shape
from gearbook_site import prose
from gearbook_site.values import Value, labelled, present, title

NOT_STATS = {"name", "summary", "text", "source", "based_on", "amends", "formerly", "incomplete"}
GIST = 600
SHORT = 14
"""The longest value that is set large, at the top of a stat block."""


@dataclass(frozen=True, eq=False)
class Fact:
    """One field or derived stat of an entry. `origin` is who set it, and None where it is derived."""

    key: str
    label: str
    shape: Shape
    raw: Any
    value: Value
    origin: Game | None
    house: bool
    rule: Entry | None

    @property
    def about(self) -> str:
        return str(self.shape.get("description", ""))

    @cached_property
    def short(self) -> bool:
        return self.value.form in ("word", "rows") and not self.tabular and len(self.value.text) <= SHORT

    @property
    def worded(self) -> bool:
        return any(each.form == "sentence" for each in (self.value, *self.value.parts))

    @cached_property
    def tabular(self) -> bool:
        """Whether it is set as a table. A few typed rows that need no labels read better on a line."""
        text = self.value.text
        brief = self.origin and self.key != "rows" and len(text) <= 40 and ": " not in text
        return self.value.form == "rows" and self.value.flat and not brief


def _terms(fact: Fact) -> set[str]:
    """The words and numbers of its values, without their labels, signs and sentences."""
    leaves = (str(leaf) for *_, leaf in fact.shape.walk(fact.raw) if not isinstance(leaf, list | dict))
    return set(re.findall(r"\w+(?:[./]\d+)*", " ".join(leaves).casefold()))


def _beside(fact: Fact, others: list[Fact]) -> Fact | None:
    """What is left of a fact beside those that it may repeat."""
    if type(fact.raw) in (int, float):
        others = [other for other in others if type(other.raw) not in (int, float) or other.raw == fact.raw]
    if others and _terms(fact) <= set().union(*map(_terms, others)):
        return None
    if fact.value.form == "rows" and len(fact.value.parts) == 1:
        row, said = fact.value.parts[0], {other.value.text for other in others}
        cells = [pair for pair in zip(row.labels, row.parts, strict=True) if pair[1].text not in said]
        if len(cells) < len(row.parts):
            return replace(fact, value=labelled(cells)) if cells else None
    return fact


def _relation(entry: Entry, reference: Reference, target: Entry) -> str:
    """The label of the field that refers; or nothing, where an entry has what it names.

    It does so in a field that is named after that kind: `attributes` for `hand-attributes`, but not `fits`.
    """
    key = str(reference.trail[0])
    own, kind = (re.sub("(ies|y|e?s|e)$", "", name.replace("_", "-")) for name in (key, target.kind))
    if f"-{kind}".endswith(f"-{own}") and not isinstance(reference.shape.get("x-heading"), str):
        return ""
    return title(entry.schema.shape.given(entry.fields).field(key), key)


def kind_title(game: Game, kind: str) -> str:
    return title(game.schemas[kind].shape, kind) if kind in game.schemas else capitalised(kind)


class View:
    """`macros` draw the links and tables inside text. `source` is the view without packs."""

    def __init__(self, catalog: Catalog, macros: Any, source: "View | None" = None) -> None:
        self.catalog, self.entries, self.macros, self.source = catalog, catalog.entries, macros, source
        self._facts: dict[str, dict[str, Fact]] = {}
        self._shared: dict[tuple[object, ...], Fact] = {}
        self._shown: dict[str, dict[str, Fact]] = {}
        self._shapes: dict[tuple[str, str], dict[str, Shape]] = {}
        self._extended = {game.base.id for game in catalog.games.values() if game.extends} if source else ()

    def twin(self, entry: Entry) -> Entry | None:
        """The same entry without packs, if packs could make a difference to it."""
        return self.source.entries.get(entry.id) if self.source and entry.game.id in self._extended else None

    def derived_shapes(self, game: Game, kind: str) -> dict[str, Shape]:
        if (game.id, kind) not in self._shapes:
            self._shapes[game.id, kind] = {stat.name: stat.shape for stat in self.catalog.stats(game, kind)}
        return self._shapes[game.id, kind]

    def facts(self, entry: Entry) -> dict[str, Fact]:
        """Its fields and then its derived stats, except that the columns of its kind's table come first."""
        if entry.id not in self._facts:
            facts = self._typed(entry)
            facts |= self._derived(entry, facts)
            first = [key for key in entry.schema.shape.get("x-columns", ()) if key in facts]
            self._facts[entry.id] = dict.fromkeys(first) | facts  # type: ignore[assignment]
        return self._facts[entry.id]

    def stats(self, entry: Entry) -> list[Fact]:
        return [fact for key, fact in self.facts(entry).items() if key not in NOT_STATS]

    def shown(self, entry: Entry) -> dict[str, Fact]:
        """Its stats, without what one repeats of others."""
        if entry.id not in self._shown:
            facts = self._shown[entry.id] = {fact.key: fact for fact in self.stats(entry)}
            for key, fact in list(facts.items()):
                if isinstance(names := fact.shape.get("x-repeats"), list):
                    keys = [self._key(entry.game, entry.schema_key, str(name)) for name in names]
                    others = [facts[other] for other in keys if other in facts and other != key]
                    if left := _beside(fact, others):
                        facts[key] = left
                    else:
                        del facts[key]
        return self._shown[entry.id]

    def _key(self, game: Game, kind: str, name: str) -> str:
        """A stat's key as it is now, since it may have been renamed."""
        if name in game.schemas[kind].shape.fields or name in self.derived_shapes(game, kind):
            return name
        stats = self.catalog.rulebook.library.stats_for(game, [kind]).get(name)
        return stats[0].name if stats else name

    def headline(self, entry: Entry) -> list[Fact]:
        """The few short stats that are set large: those in its kind's table, or else the first."""
        short = [fact for fact in self.shown(entry).values() if fact.short and entry.kind != "tables"]
        columns = entry.schema.shape.get("x-columns", ())
        return short if len(short) <= 6 else ([fact for fact in short if fact.key in columns] or short)[:6]

    def lead(self, entry: Entry) -> Fact | None:
        """Sentences in its table's first column say what it does, so they come before the figures."""
        first = self.shown(entry).get(next(iter(entry.schema.shape.get("x-columns", ())), ""))
        return first if first and first.worded else None

    def _typed(self, entry: Entry) -> dict[str, Fact]:
        shape = entry.schema.shape.given(entry.fields)
        return {
            key: self._fact(entry, key, shape.field(key), entry.fields[key], origin, bool(origin.extends))
            for key in (NOT_STATS if entry.is_formula else shape.fields | entry.fields)
            if key in entry.fields and (origin := self.catalog.games[entry.set_by[key].game])
            if key != "also_called" or entry.also_called is None
        }

    def _derived(self, entry: Entry, typed: dict[str, Fact]) -> dict[str, Fact]:
        shapes, twin, facts = self.derived_shapes(entry.game, entry.schema_key), self.twin(entry), {}
        before = self.source.facts(twin) if self.source and twin else None
        for name, raw in self.catalog.derived(entry).items():
            key = f"{name}-derived" if name in typed else name
            moved = before is not None and (key not in before or before[key].raw != raw)
            facts[key] = self._fact(entry, key, shapes[name], raw, None, moved or bool(entry.game.extends))
        return facts

    def _fact(self, entry: Entry, key: str, shape: Shape, raw: Any, origin: Game | None, house: bool) -> Fact:
        """Entries of a kind that agree on a fact share it, so that it is made and drawn only once."""
        if (mark := (entry.kind, key, shape, repr(raw), origin, entry.game, house)) not in self._shared:
            names = key in ("requires", "excludes")
            special = partial(self._special, origin or entry.game, entry.kind != "tables")
            value = present(raw, Shape([{"items": {"x-ref": entry.kind}}]) if names else shape, special)
            name = shape.get("x-rule")
            rule = self.entries.find(entry.game.id, ["rules"], name) if isinstance(name, str) else None
            self._shared[mark] = Fact(key, title(shape, key), shape, raw, value, origin, house, rule)
        return self._shared[mark]

    def _special(self, game: Game, may_embed: bool, text: str, shape: Shape) -> Value | None:
        if shape.get("x-ref"):
            name, note = notation.split_reference(text)
            if target := self.entries.find(game.id, kinds_of(shape), name):
                bracket = f" × {note}" if shape.get("x-counts") else f" ({note})"
                return Value(target.name + (bracket if note else ""), "link", target)
        elif shape.get("contentMediaType") == "text/markdown":
            return self.prose(game, text, may_embed)
        return None

    def prose(self, game: Game, text: str, may_embed: bool = True) -> Value:
        """A table's own text may not embed, or two tables could hold each other."""

        def link(name: str, label: str, embed: bool) -> tuple[Markup, str] | None:
            if not (target := self.entries.find(game.id, [], name)):
                return None
            if embed and may_embed and target.kind == "tables":
                return self.macros.rule_table(self, target), ""
            words = label.strip() or target.name
            return self.macros.link(target, words), words

        html, words = prose.render(text, link)
        return Value(words, "prose", html=html)

    def about(self, game: str, text: str) -> Markup | None:
        """The words of a check, whose game may be none of the catalog's."""
        if game in self.catalog.games:
            return self.prose(self.catalog.games[game], text).html
        return prose.render(text, lambda *_: None)[0]

    def words(self, entry: Entry, key: str) -> str:
        fact = self.facts(entry).get(key)
        return fact.value.text if fact else ""

    def gist(self, entry: Entry) -> str:
        """Its rule in plain words, short enough for a tooltip."""
        words = "\n".join(filter(None, (self.words(entry, "summary"), self.words(entry, "text"))))
        return words if len(words) <= GIST else words[:GIST].rsplit(" ", 1)[0] + "…"

    def lacking(self, entry: Entry) -> list[str]:
        return entry.wanted if entry.fields.get("incomplete") else []

    def wanted(self, entry: Entry) -> list[str]:
        return [title(entry.schema.shape.field(key), key) for key in self.lacking(entry)]

    def contributors(self, entry: Entry) -> list[Game]:
        """The game, and the packs that had a hand in it."""
        ids = {entry.game.base.id, entry.game.id, *entry.origins.values()}
        return sorted((self.catalog.games[id] for id in ids), key=lambda game: (len(game.lineage), game.id))

    def before(self, entry: Entry, key: str) -> Fact | None:
        """A fact as it is without packs."""
        twin = self.twin(entry)
        return self.source.facts(twin).get(key) if self.source and twin else None

    def origins(self, entry: Entry) -> dict[Game | None, list[str]]:
        """The labels of its stats, by who set them."""
        found = defaultdict(list)
        for fact in self.shown(entry).values():
            found[fact.origin].append(fact.label)
        return dict(found)

    def traits(self, entry: Entry) -> dict[str, list[Entry]]:
        """What it names other than as a bundle: what it has, and then the rest by their fields' labels."""
        found: dict[str, dict[Entry, None]] = {"": {}}
        for reference in self.entries.references(entry):
            if (target := reference.target) and not reference.shape.get("x-counts"):
                found.setdefault(_relation(entry, reference, target), {})[target] = None
        return {label: list(targets) for label, targets in found.items()}

    @cached_property
    def _backwards(self) -> dict[tuple[str, str], dict[Entry, None]]:
        found: dict[tuple[str, str], dict[Entry, None]] = defaultdict(dict)
        for entry in sorted(self.entries.values(), key=lambda entry: entry.name.casefold()):
            if entry.based_on:
                found[entry.based_on.id, "variants"][entry] = None
            for reference in () if entry.is_formula else self.entries.references(entry):
                if reference.target:
                    found[reference.target.id, "bundles" if reference.shape.get("x-counts") else "users"][
                        entry
                    ] = None
            for link in notation.links(entry.fields.get("text", "") if entry.kind == "rules" else ""):
                if target := self.entries.find(entry.set_by["text"].game, [], link["target"].strip()):
                    found[target.id, "rules"][entry] = None
        return found

    def pointing_at(self, entry: Entry, how: str) -> list[Entry]:
        """Its `variants`, or the `bundles` that hold it, `users` that list it or `rules` that name it."""
        return list(self._backwards.get((entry.id, how), ()))

    def users(self, entry: Entry) -> dict[tuple[str, str], list[Entry]]:
        """Those that name it, by their field's label and its `x-heading`. Those that have it come first."""
        found: dict[tuple[str, str], dict[Entry, None]] = defaultdict(dict)
        for user in self.pointing_at(entry, "users"):
            for reference in self.entries.references(user):
                if reference.target is entry and not reference.shape.get("x-counts"):
                    heading = "In the tables" if user.kind == "tables" else reference.shape.get("x-heading")
                    group = (
                        ("", heading) if isinstance(heading, str) else (_relation(user, reference, entry), "")
                    )
                    found[group][user] = None
        return {group: list(found[group]) for group in sorted(found)}

    def worked(self, example: Entry) -> dict[str, Any] | None:
        """A worked example's question, with its inputs and answer labelled, and the steps to it."""
        catalog = self.catalog if example.game.extends else self.catalog.source_only
        try:
            id = f"{example.game.id}/{example['question'].rpartition('/')[2]}"
            question, answer = catalog.question(id), catalog.ask(id, **example["inputs"])
        except (Refused, Lacks):
            return None
        titles = {input.name: input.title for input in question.inputs.values()} | {"entry": "Entry"}
        given = {name: present(raw, Shape([])) for name, raw in example["inputs"].items()}
        if entry := self.entries.find(
            example.game.id, sorted(question.kinds), str(example["inputs"].get("entry"))
        ):
            given["entry"] = Value(entry.name, "link", entry)
        shapes = {key: question.answers.get(key, Shape([])) for key in example.get("expect", ())}
        return {
            "title": question.title,
            "inputs": [(titles.get(name, name), value) for name, value in given.items()],
            "answers": [
                (title(shape, key), present(answer.get(key), shape)) for key, shape in shapes.items()
            ],
            "steps": answer["steps"],
        }
