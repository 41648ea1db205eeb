"""Each entry's stats and text in words, as one choice of packs has them."""

from collections import defaultdict
from collections.abc import Callable, Container, Iterator, Sequence, Set
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

from gearbook.core.base.amounts import Amount
from gearbook.core.base.dice import Dice
from gearbook.core.base.problems import Trail
from gearbook.core.base.references import split_reference
from gearbook.core.catalog import Catalog
from gearbook.core.model import bundles
from gearbook.core.model.entries import Entry
from gearbook.core.model.entry_index import Entries
from gearbook.core.model.games import Game
from gearbook.core.reading.pictures import Picture
from gearbook.core.schema.shapes import Shape, kinds_of
from gearbook.display import marks
from gearbook.display.columns import Column, columns_of
from gearbook.display.facts import NOT_STATS, Fact, beside
from gearbook.display.marks import Twin
from gearbook.display.values import Value, format_reference, format_value, present, title

GIST = 600
"""The most letters in a tooltip."""
MOST_LARGE = 6


class Pictured(NamedTuple):
    picture: Picture
    credit: str


RenderProse = Callable[["WordedView", Game, str, str], Value]
"""Takes the view, a game, a Markdown text in that game's files, and the kind whose folder it is in."""


def _as_typed(view: "WordedView", game: Game, text: str, kind: str) -> Value:
    return Value(text.strip(), "prose")


class Layer(NamedTuple):
    """What lies `beneath` the `pack`, which is an edition; or, with None, beneath all that is house."""

    pack: Game | None
    beneath: "WordedView"


class WordedView:
    """A view of the catalog, ready to print. Its `layers`, from the top down, tell whose each value is.

    Markdown stays as it is typed, unless `render_prose` comes from `prose.py`. With `only`, its facts are
    just those with these keys, which spares a long table the work on the others.
    """

    def __init__(
        self,
        catalog: Catalog,
        layers: Sequence[Layer] = (),
        render_prose: RenderProse = _as_typed,
        only: Set[str] | None = None,
    ) -> None:
        self.catalog, self.layers, self.only = catalog, layers, only
        self.render_prose = render_prose
        self._facts: dict[str, dict[str, Fact]] = {}
        self._shared: dict[tuple[object, ...], Fact] = {}
        self._shown: dict[str, dict[str, Fact]] = {}
        self._shapes: dict[tuple[str, str], dict[str, Shape]] = {}

    @cached_property
    def entries(self) -> Entries:
        return self.catalog.entries

    def twins(self, entry: Entry) -> Iterator[Twin]:
        """The same entry beneath each layer, as far down as there is one."""
        for pack, beneath in self.layers:
            yield Twin(pack, twin := beneath.entries.current.get(entry.id))
            if not twin:
                break

    def givers(self, entry: Entry, key: str, shape: Shape) -> dict[Trail, Game | None]:
        return marks.givers(self.entries, entry, self.twins(entry), key, shape)

    def derived_shapes(self, game: Game, kind: str) -> dict[str, Shape]:
        if (game.id, kind) not in self._shapes:
            self._shapes[game.id, kind] = {stat.name: stat.shape for stat in self.catalog.stats(game, kind)}
        return self._shapes[game.id, kind]

    def facts(self, entry: Entry) -> dict[str, Fact]:
        """Its fields and then its derived stats, except that the columns of its kind's table come first."""
        if entry.id not in self._facts:
            facts = self._typed(entry)
            facts |= self.derived(entry, facts)
            first = {key: facts[key] for key in entry.schema.shape.get("x-columns", ()) if key in facts}
            self._facts[entry.id] = first | facts
        return self._facts[entry.id]

    def facts_of_draft(self, entry: Entry, mark: str) -> dict[str, Fact]:
        """Of an entry that is not in the catalog. Facts are cached by id, so `mark` gives it its own."""
        return self.facts(replace(entry, id=f"{entry.id}~{mark}"))

    def cell(self, entry: Entry, key: str) -> Fact | None:
        """What a table shows under a key. A bundle without such a stat has the total of what it holds."""
        facts, total = self.facts(entry), f"total_{key.removeprefix('total_')}"
        if key in facts:
            return facts[key]
        if total in facts:
            return None if facts[total].origin else facts[total]
        if least := facts.get(f"{total}_at_least"):
            return replace(least, value=Value(f"at least {least.value.text}"))
        return None

    def share(self, entry: Entry, key: str) -> Fact | None:
        """The stat by which it counts towards a total: its own, or the total of what it holds."""
        facts = self.facts(entry)
        total = facts.get(f"total_{key}") or facts.get(f"total_{key}_at_least")
        return total if total and bundles.is_container(entry) else facts.get(key) or total

    def columns(self, game: Game, kind: str, entries: list[Entry], keys: Sequence[str] = ()) -> list[Column]:
        facts = defaultdict(list)
        for fact in (fact for entry in entries for fact in self.facts(entry).values()):
            facts[fact.key].append(fact)
        shape = self.entries.shape(game, kind)
        return columns_of(game, shape, shape.fields | self.derived_shapes(game, kind), facts, keys)

    def picture(self, entry: Entry) -> Pictured | None:
        if not (picture := self.entries.picture(entry)):
            return None
        credit = entry.fields.get("image_credit")
        return Pictured(picture, credit.strip() if isinstance(credit, str) else "")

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
                    if left := beside(fact, others):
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
        in_table = [fact for fact in short if fact.key in columns]
        return (in_table if in_table and len(short) > MOST_LARGE else short)[:MOST_LARGE]

    def lead(self, entry: Entry) -> Fact | None:
        """Sentences in its table's first column say what it does, so they come before the figures."""
        first = self.shown(entry).get(next(iter(entry.schema.shape.get("x-columns", ())), ""))
        return first if first and first.worded else None

    def field(self, entry: Entry, key: str) -> Fact:
        """Any field that it has, even one that `facts` leaves out."""
        fact = self._field(entry, key, entry.shape.field(key))
        if entry.is_formula and fact.value.form == "fields" and not fact.shape.fields:
            # The names of inputs and parts stay as formulas spell them.
            return replace(fact, value=replace(fact.value, labels=tuple(fact.raw)))
        return fact

    def _field(self, entry: Entry, key: str, shape: Shape) -> Fact:
        raw, origin = entry.fields[key], self.catalog.games[entry.set_by[key].game]
        is_as_beneath = all((twin or entry).fields.get(key) == raw for _, twin in self.twins(entry))
        whose = {}
        if self.layers and (origin.extends or key in entry.edited or not is_as_beneath):
            whose = {trail: marks.mark_of(game) for trail, game in self.givers(entry, key, shape).items()}
        return self._fact(entry, key, shape, raw, origin, whose)

    def _shown_otherwise(self, entry: Entry) -> Iterator[str]:
        """The fields that serve search or its picture, and are no stats."""
        if entry.also_called is not None:
            yield "also_called"
        if self.entries.picture(entry):
            yield "image"
            if isinstance(entry.fields.get("image_credit"), str):
                yield "image_credit"

    def _typed(self, entry: Entry) -> dict[str, Fact]:
        shape = entry.shape
        in_order = sorted(NOT_STATS) if entry.is_formula else list(shape.fields | entry.fields)
        kept = entry.fields.keys() - self._shown_otherwise(entry)
        if self.only is not None:
            kept &= self.only
        return {key: self._field(entry, key, shape.field(key)) for key in in_order if key in kept}

    def derived(self, entry: Entry, taken: Container[str] = ()) -> dict[str, Fact]:
        """Its derived stats. One whose name is `taken` by a field gets a longer key."""
        shapes, facts = self.derived_shapes(entry.game, entry.schema_key), {}
        notation = self.entries.notation(entry.game)
        stated = [
            (marks.mark_of(pack), layer.beneath.catalog.derived(twin, self.only) if twin else {})
            for layer, (pack, twin) in zip(self.layers, self.twins(entry), strict=False)
        ]
        for name, raw in self.catalog.derived(entry, self.only).items():
            key = f"{name}-derived" if name in taken else name
            before = ((mark, stats.get(name, marks.UNSTATED)) for mark, stats in stated)
            whose = marks.of_derived(raw, before, shapes[name], notation)
            facts[key] = self._fact(entry, key, shapes[name], raw, None, whose)
        return facts

    def _fact(
        self, entry: Entry, key: str, shape: Shape, raw: Any, origin: Game | None, whose: dict[Trail, str]
    ) -> Fact:
        """Entries of a kind that agree on a fact share it, so that it is made and drawn only once."""
        if entry.game.is_edition:  # the entry's own mark says it for all of its values
            whose = {trail: "" if each == entry.game.mark else each for trail, each in whose.items()}
        mark = marks.joined(whose.values())
        marked = whose if len({*whose.values()}) > 1 else {}
        items = repr(entry.item_origins.get(key)) if origin and key in entry.edited else ""

        def quantity(raw: Any, shape: Shape, trail: Trail) -> Amount | Dice | None:
            if not (shape.get("x-measure") or shape.get("format") == "dice"):
                return None
            if origin:
                return self.entries.quantity(entry, (key, *trail), raw, shape)
            return self.catalog.rulebook.quantity(entry, key.removesuffix("-derived"), trail)

        def leaf(raw: Any, shape: Shape, trail: Trail) -> Value:
            game = self.catalog.games[entry.game_of((key, *trail))] if origin else entry.game
            special = self._link_or_prose(game, entry.kind, raw, shape) if isinstance(raw, str) else None
            value = special or Value(format_value(raw, shape), quantity=quantity(raw, shape, trail))
            return replace(value, mark=marked[trail]) if marked.get(trail) else value

        same = (entry.kind, key, shape, repr(raw), origin, entry.game, mark, (*marked.items(),), items)
        if same not in self._shared:
            names = key in ("requires", "excludes")
            value = present(raw, Shape([{"items": {"x-ref": entry.kind}}]) if names else shape, leaf)
            name = shape.get("x-rule")
            rule = self.entries.find(entry.game.id, ["rules"], name) if isinstance(name, str) else None
            label = title(shape, key)
            self._shared[same] = Fact(key, label, shape, raw, value, origin, mark, bool(marked), rule)
        return self._shared[same]

    def _link_or_prose(self, game: Game, kind: str, text: str, shape: Shape) -> Value | None:
        if shape.get("x-ref"):
            name, bracket = split_reference(text)
            if target := self.entries.find(game.id, kinds_of(shape), name):
                return Value(format_reference(target.name, bracket, shape), "link", target)
        elif shape.get("contentMediaType") == "text/markdown":
            return self.prose(game, text, kind)
        return None

    def prose(self, game: Game, text: str, kind: str = "") -> Value:
        """`kind` is the folder that it is typed in."""
        return self.render_prose(self, game, text, kind)

    def words(self, entry: Entry, key: str) -> str:
        fact = self.facts(entry).get(key)
        return fact.value.text if fact else ""

    def gist(self, entry: Entry) -> str:
        """Its rule in plain words, short enough for a tooltip."""
        words = "\n".join(filter(None, (self.words(entry, "summary"), self.words(entry, "text"))))
        return words if len(words) <= GIST else words[:GIST].rsplit(" ", 1)[0] + "…"

    def value_marks(self, entry: Entry) -> list[str]:
        """Those that its values have."""
        return sorted({mark for fact in self.facts(entry).values() for mark in fact.marks})

    def has_house(self, entry: Entry) -> bool:
        return entry.is_house or any(fact.is_house for fact in self.facts(entry).values())

    def lost(self, entry: Entry, key: str) -> str:
        """The mark of the pack that takes this field away, if one does."""
        having = (pack for pack, twin in self.twins(entry) if twin and key in twin.fields)
        return "" if key in entry.fields else next(map(marks.mark_of, having), "")

    def lacking(self, entry: Entry) -> list[str]:
        return entry.wanted if entry.fields.get("incomplete") else []

    def wanted(self, entry: Entry) -> list[str]:
        return [title(entry.schema.shape.field(key), key) for key in self.lacking(entry)]


class WordedViews:
    """Makes each view once, with the layers beneath it."""

    def __init__(self, render_prose: RenderProse = _as_typed, only: Set[str] | None = None) -> None:
        self._render_prose, self._only = render_prose, only
        self.made: dict[object, WordedView] = {}

    def of(self, catalog: Catalog) -> WordedView:
        editions = [game for game in catalog.games.values() if game.is_edition]
        editions.sort(key=lambda game: len(game.lineage))
        stated = catalog.as_stated
        view = self._over(stated.without(*editions), ())
        for count, edition in enumerate(editions, 1):
            view = self._over(stated.without(*editions[count:]), (Layer(edition, view), *view.layers))
        return self._over(catalog, (Layer(None, view), *view.layers))

    def _over(self, catalog: Catalog, layers: Sequence[Layer]) -> WordedView:
        if catalog.view_key not in self.made:
            self.made[catalog.view_key] = WordedView(catalog, layers, self._render_prose, self._only)
        return self.made[catalog.view_key]
