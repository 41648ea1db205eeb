"""A game's `x-loadout` kinds, as the loadout page takes them: the character's fields, and the kit's rules."""

from collections.abc import Iterable, Iterator, Set
from contextlib import suppress
from typing import Any
from urllib.parse import quote

from gearbook.core.base.numbers import plain
from gearbook.core.base.problems import Lacks, Misfire
from gearbook.core.catalog import Catalog
from gearbook.core.formulas.rules import Check, Procedure
from gearbook.core.formulas.runner import fields
from gearbook.core.formulas.runner.run import Run
from gearbook.core.formulas.values import ABSENT, Ref
from gearbook.core.model import bundles
from gearbook.core.model.entries import Entry
from gearbook.core.model.games import Game
from gearbook.core.schema.file_schema import PICTURED, Schema
from gearbook.core.schema.shapes import Shape, kinds_of
from gearbook.display.facts import NOT_STATS
from gearbook.display.values import title
from gearbook_site.browser.browser_rules import BrowserRules, display
from gearbook_site.pages.kinds import loadout_lists

COMMON = {*NOT_STATS, "requires", "excludes", "needs", "takes", "also_called"}
BOUNDS = ("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf")


def kinds(catalog: Catalog, base: Game) -> list[tuple[Game, str]]:
    """Each loadout kind of a game and its packs, with the one that brings it."""
    return [
        (game, kind)
        for game in catalog.games.values()
        if game.base is base
        for kind in game.equipment
        if loadout_lists(game.schemas[kind].shape) and not (game.extends and game.shares(kind, game.extends))
    ]


def _choices(catalog: Catalog, base: Game, shape: Shape) -> list[Any] | None:
    if wanted := kinds_of(shape):
        found = (e for e in catalog.entries.values() if e.game.base is base and e.kind in wanted)
        return [Ref(entry) for entry in sorted(found, key=lambda entry: entry.name.casefold())]
    return [False, True] if shape.types == {"boolean"} else [*map(plain, shape.choices)] or None


def _character(catalog: Catalog, base: Game, kit: Schema) -> Iterator[tuple[str, Shape, list[Any] | None]]:
    """The fields that a form can take: one plain value, or several from a list of choices."""
    unasked = kit.shared.keys() & PICTURED
    for key, shape in kit.shape.fields.items():
        one = shape.item() if "array" in shape.types else shape
        choices = _choices(catalog, base, one)
        has_brackets = any(isinstance(each, Ref) and "takes" in each.entry.fields for each in choices or ())
        is_plain = not (one.types & {"array", "object"} or one.get("x-counts") or one.is_markdown)
        if key not in (*COMMON, *unasked) and is_plain and not has_brackets and (one is shape or choices):
            yield key, shape, choices


def _spelled(value: Any) -> str:
    """As `spelled` in `inputs.js`."""
    if isinstance(value, list):
        return "\n".join(map(_spelled, value))
    return (
        value.entry.id
        if isinstance(value, Ref)
        else str(value).lower()
        if type(value) is bool
        else str(value)
    )


def link(catalog: Catalog, kit: Entry) -> str:
    """What follows the `#` in the link that opens a ready-made kit as a loadout. Empty for others."""
    if not (lists := loadout_lists(kit.schema.shape)):
        return ""
    counts: dict[str, int] = {}
    for reference in catalog.entries.references(kit):
        if (held := reference.target) and (place := reference.trail[0]) in lists:
            usual = next(key for key, taken in lists.items() if held.kind in taken)
            key = held.id if place == usual else f"{held.id}@{place}"
            counts[key] = counts.get(key, 0) + int(reference.value or 1)
    base = kit.game.base
    pairs: dict[str, object] = {**counts, "_name": kit.name, f"_{base.id}": kit.id}
    for key, shape, choices in _character(catalog, base, kit.schema):
        if key in kit.fields:
            is_amount = shape.get("x-measure") and not choices
            value = kit.fields[key] if is_amount else _spelled(catalog.rulebook.runner.field(kit, key))
            pairs[f"_{base.id}/{key}"] = value
    return "&".join(f"{quote(key, '/@')}={quote(str(value))}" for key, value in pairs.items())


class KindRules(BrowserRules):
    """The stats and checks of some kinds, by their schemas' files, for entries that the browser makes."""

    def __init__(
        self, catalog: Catalog, base: Game, files: Iterable[str], more: Iterable[Procedure] = ()
    ) -> None:
        self.catalog, library, schemas = catalog, catalog.rulebook.library, [(base, file) for file in files]
        self.stats = {key[1]: library.stats.get(key, {}).values() for key in schemas}
        self.checks = {
            key[1]: [rule for rule in library.applied.get(key, ()) if isinstance(rule, Check)]
            for key in schemas
        }
        every = (rule for each in (self.stats, self.checks) for rules in each.values() for rule in rules)
        super().__init__(catalog.rulebook, base, [*(rule for rule in every if rule.entry), *more])
        self.totalled = {stat.tree[1] for stats in self.stats.values() for stat in stats if not stat.entry}

    def entry(self, entry: Entry, reads: set[str] | None = None) -> dict[str, Any]:
        """`shares` has what one of it adds to each total, and the first thing in it that lacks that."""
        shares = {}
        for key in sorted(self.totalled):
            with suppress(Lacks, Misfire):
                derived = self.runner.derived(Run(self.runner, entry.game, None, {}, {}), key)
                known, unknown = bundles.share(self.catalog.entries, entry, key, derived)
                shares[key] = [self.value(known), *unknown[:1]]
        return super().entry(entry, reads) | {"shares": shares}

    def judged(self, schema: Schema) -> dict[str, Any]:
        """What `judging.js` takes as a kind."""
        shape = schema.shape
        return {
            "schema": schema.file,
            "limits": {
                key: {word: field.get(word) for word in ("x-at-most", "maxItems") if field.get(word)}
                for key, field in shape.fields.items()
                if field.get("x-at-most") or field.get("maxItems")
            },
            "totals": {stat.name: stat.tree[1:] for stat in self.stats[schema.file] if not stat.entry},
            "checks": [
                self.procedure(check)
                | {"name": check.entry.name, "severity": check.entry.fields.get("severity", "error")}
                | {"rule": check.entry.slug, "reads": sorted(check.reads)}
                for check in self.checks[schema.file]
            ],
        }

    def whole(self, known: Set[str] = frozenset()) -> dict[str, dict[str, Any]]:
        """With the titles of what an entry may lack."""
        titles = {
            schema.file: {key: title(shape, key) for key, shape in schema.shape.fields.items()}
            for game in self.catalog.games.values()
            if game.base is self.game
            for kind in game.equipment
            for schema in [game.schemas[kind]]
        }
        return super().whole(known) | {"titles": titles}


class KitRules(KindRules):
    """Besides the rules, it has every entry that a loadout can hold."""

    def __init__(self, catalog: Catalog, base: Game) -> None:
        self.kinds = kinds(catalog, base)
        super().__init__(catalog, base, [game.schemas[kind].file for game, kind in self.kinds])

    def _field(self, key: str, shape: Shape, choices: list[Any] | None) -> dict[str, Any]:
        """In the form of a question's input."""
        one = shape.item() if "array" in shape.types else shape
        limits = {word: ("value", plain(one.get(word))) for word in BOUNDS if one.get(word) is not None}
        is_number = one.get("x-measure") or ("integer" in one.types and "string" not in one.types)
        form = "text" if not is_number else "integer" if one.types == {"integer"} else "number"
        return {word: one.get(word) for word in ("pattern", "minLength", "maxLength") if one.get(word)} | {
            "name": key,
            "display": display(one) | display(shape) | {"title": title(shape, key)},
            "form": "dice" if one.get("format") == "dice" else form,
            "optional": True,
            "many": one is not shape,
            "choices": self.value(choices),
            "limits": self.procedure(Procedure(entry=None, tree=("record", limits))),
            "sources": {},
        }

    def _kind(self, game: Game, kind: str) -> dict[str, Any]:
        schema, entries = game.schemas[kind], self.catalog.entries
        shape, stats = schema.shape, self.stats[schema.file]
        blank = Entry(f"{game.id}/{kind}/", {}, game, schema, (), {})
        left_out = {key: fields.field(entries, blank, key) for key in shape.fields}
        return self.judged(schema) | {
            "id": f"{game.id}/{kind}",
            "title": title(shape, kind),
            "fields": {key: self.value(value) for key, value in left_out.items() if value is not ABSENT},
            "inputs": [self._field(*each) for each in _character(self.catalog, self.game, schema)],
            "places": [{"name": key, "kinds": taken} for key, taken in loadout_lists(shape).items()],
            "reads": sorted(self._keys),
            "stats": [[stat.name, display(stat.shape)] for stat in stats if stat.entry and not stat.hidden],
        }

    def whole(self, known: Set[str] = frozenset()) -> dict[str, dict[str, Any]]:
        made = [self._kind(game, kind) for game, kind in self.kinds]
        wanted = {kind for each in made for place in each["places"] for kind in place["kinds"]}
        wanted |= {kind for _, kind in self.kinds}
        own = [e for e in self.catalog.entries.values() if e.game.base is self.game and e.kind in wanted]
        self.value([*map(Ref, own)])
        return super().whole(known) | {"kits": {"all": made}}
