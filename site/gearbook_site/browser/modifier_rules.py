"""A game's modifiers as the browser takes them, with the entries, stats and checks that they can touch."""

from collections.abc import Set
from typing import Any

from gearbook.core.formulas.rules import Modifier, Procedure
from gearbook.core.formulas.values import Ref
from gearbook.core.model.entries import Entry
from gearbook.core.model.games import Game
from gearbook.core.schema.file_schema import PICTURED, Schema
from gearbook.core.schema.parts import as_json, parts_of
from gearbook.core.schema.shapes import Shape, kinds_of
from gearbook.display.facts import NOT_STATS
from gearbook.display.modifiers import edits_of
from gearbook.display.values import title
from gearbook_site.browser.browser_rules import PROSE
from gearbook_site.browser.browser_shapes import written
from gearbook_site.browser.kits import KindRules
from gearbook_site.pages.modifiers import Modifiers, touched


class ModifierRules(KindRules):
    """A changed field is worked on as it is typed, so this has the schemas by which that is read and judged.

    `kinds` has each kind that the browser makes entries of, by its schema's file, as an entry without fields.
    """

    def __init__(self, modifiers: Modifiers, base: Game) -> None:
        self.modifiers, self.view, catalog = modifiers, modifiers.view, modifiers.view.catalog
        self.own = [each for each in modifiers.all.values() if each.entry.game.base is base]
        blanks = (
            Entry(
                f"{game.id}/{key}" + "/" * ("/" not in key),
                {},
                game,
                catalog.entries.schema(game, key),
                (),
                {},
            )
            for game in catalog.games.values()
            if game.base is base
            for key in game.schemas
        )
        self.kinds = {blank.schema.file: blank for blank in blanks if self._is_made(blank)}
        super().__init__(catalog, base, self.kinds, self._more_rules())
        self._keys |= {key for each in self.own for key in touched(each.entry) if key in PROSE}
        self._words: dict[str, str] = {}
        parts = (part for blank in self.kinds.values() for part in parts_of(blank.schema.complete))
        self._named_kinds = {kind for part in parts if "x-ref" in part for kind in kinds_of(Shape([part]))}

    def _is_made(self, blank: Entry) -> bool:
        return bool(self.view.catalog.rulebook.modifiers(blank))

    def _more_rules(self) -> list[Procedure]:
        return [rule for each in self.own for rule in (each, *each.sets.values())]

    def _note_words(self, game: Game, shape: Shape, fields: dict[str, Any]) -> None:
        """The browser reads no Markdown."""
        for _, inner, text in shape.marked(fields):
            if inner.is_markdown and isinstance(text, str):
                self._words[text] = self.view.prose(game, text).text

    def entry(self, entry: Entry, reads: set[str] | None = None) -> dict[str, Any]:
        more: dict[str, Any] = {
            key: [self.value(Ref(each))["entry"] for each in self.modifiers.named(entry, key)]
            for key in ("requires", "excludes")
        }
        more |= {"needs": entry.fields.get("needs")}
        if entry.kind in self._named_kinds:
            more["rule"] = self.view.words(entry, "summary") or self.view.gist(entry)
        if entry.schema.file in self.kinds or entry.kind in self._named_kinds:
            typed = {key: raw for key, raw in entry.fields.items() if key not in PROSE or key in self._keys}
            self._note_words(entry.game, entry.schema.shape, typed)
            more |= {"typed": typed, "has": [each.modifier.id for each in entry.modifiers]}
        return super().entry(entry, reads) | {key: each for key, each in more.items() if each}

    def _modifier(self, modifier: Modifier) -> dict[str, Any]:
        own, edits = modifier.entry, {}
        for file in sorted(modifier.schemas.keys() & self.kinds.keys()):
            edits[file] = edits_of(self.view.entries, own, schema := self.kinds[file].schema)
            for fields in (edits[file].becomes, edits[file].adds):
                self._note_words(own.game, schema.shape, fields)
        name = self.modifiers.names[own]
        return {
            "id": own.id,
            "name": own.name,
            "keys": [name.removesuffix(own.slug) + slug for slug in own.slugs],
            "kinds": [*modifier.schemas.values()],
            "takes": own.fields.get("takes"),
            "when": self.procedure(modifier),
            "condition": " ".join(str(own.fields.get("when", "")).split()),
            "sets": [[key, self.procedure(rule)] for key, rule in modifier.sets.items()],
            "edits": {file: vars(each) for file, each in edits.items()},
        } | {key: [each.id for each in self.modifiers.named(own, key)] for key in ("requires", "excludes")}

    def _of_game(self, game: Game, measures: list[str]) -> dict[str, Any]:
        return super()._of_game(game, measures) | {
            "lineage": [each.id for each in game.lineage],
            "equipment": game.equipment,
        }

    def _file_schema(self, schema: Schema) -> dict[str, Any]:
        return as_json(schema.file_schema)

    def _kind(self, blank: Entry) -> dict[str, Any]:
        shape, stats = blank.schema.shape, self.rulebook.stats(blank.game, blank.schema_key)
        return self.judged(blank.schema) | {
            "shape": written(shape),
            "json": self._file_schema(blank.schema),
            "unshown": sorted(
                {*NOT_STATS, "needs", "takes", *{"also_called", *PICTURED} & blank.schema.shared.keys()}
            ),
            "columns": shape.get("x-columns", []),
            "stats": [
                [s.name, written(s.shape) | {"title": title(s.shape, s.name)}, s.entry and s.entry.id]
                for s in stats
            ],
            "tables": [s.name for s in stats if s.entry and "each" in s.entry.fields],
        }

    def whole(self, known: Set[str] = frozenset()) -> dict[str, dict[str, Any]]:
        kinds = {file: self._kind(blank) for file, blank in self.kinds.items()}
        modifiers = [*map(self._modifier, self.own)]
        family = (e for e in self.catalog.entries.values() if e.game.base is self.game)
        self.value([Ref(e) for e in family if e.schema.file in kinds or e.kind in self._named_kinds])
        whole = super().whole(known)
        return whole | {"kinds": kinds, "modifiers": {"all": modifiers}, "words": self._words}
