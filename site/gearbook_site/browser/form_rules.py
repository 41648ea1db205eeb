"""All that the form needs of a game: every kind and every entry, with the files that each is made of."""

from collections.abc import Set
from typing import Any

from gearbook.core.base.problems import RULES, severity_of
from gearbook.core.formulas.rules import Check, Procedure, Stat
from gearbook.core.model.entries import Entry
from gearbook.core.model.games import Game
from gearbook.core.reading.documents import Document
from gearbook.core.schema.file_schema import Schema
from gearbook.core.schema.parts import as_json
from gearbook.display.kinds import kind_title
from gearbook_site.browser.browser_shapes import written
from gearbook_site.browser.cards import of_kind
from gearbook_site.browser.modifier_rules import ModifierRules
from gearbook_site.pages.colours import accent


class FormRules(ModifierRules):
    def _is_made(self, blank: Entry) -> bool:
        return True

    def _others(self, blank: Entry) -> list[Procedure]:
        """What `check` runs on an entry, only to see that it can be worked out."""
        groups = self.view.catalog.rulebook.procedures(blank).values()
        return [rule for rules in groups for rule in rules if not isinstance(rule, Check | Stat)]

    def _more_rules(self) -> list[Procedure]:
        return super()._more_rules() + [rule for blank in self.kinds.values() for rule in self._others(blank)]

    def _file(self, document: Document) -> dict[str, Any]:
        """The `lines` of a stand-in are for the warning that it hides what the game has come to state."""
        file = {"id": document.id, "typed": document.fields}
        if "amends" in document.fields and self.catalog.games[document.game].fields.get("fills_gaps"):
            starts = {key: document.span_of((key,), on_key=True)[0] for key in document.fields}
            file["lines"] = {
                key: f"{document.file}:{document.source.line_of(n)}" for key, n in starts.items()
            }
        return file

    def entry(self, entry: Entry, reads: set[str] | None = None) -> dict[str, Any]:
        """It has `files` unless it is just what its own file says."""
        made = super().entry(entry, set() if entry.is_formula or entry.kind == "examples" else reads)
        is_plain = not entry.based_on and [each.fields for each in entry.documents] == [entry.fields]
        more = {"files": [] if is_plain else [*map(self._file, entry.documents)], "removed": [*entry.removed]}
        return made | {"typed": entry.fields} | {key: each for key, each in more.items() if each}

    def _of_game(self, game: Game, measures: list[str]) -> dict[str, Any]:
        return super()._of_game(game, measures) | {
            "name": game.name,
            "accent": accent(game),
            "optional": game.optional,
            "fillsGaps": bool(game.fields.get("fills_gaps")),
            "kinds": {key: schema.file for key, schema in game.schemas.items()},
            "shipped": game.document.shipped,
            # What a pack's schema requires, it requires only of that pack's own files.
            "strict": {
                schema.file: {"json": self._file_schema(schema), "required": schema.shape.required}
                for schema in game.schemas.values()
                if schema.extensions
            },
        }

    def _file_schema(self, schema: Schema) -> dict[str, Any]:
        return as_json(schema.editing(schema.possible_edits).file_schema)

    def _kind(self, blank: Entry) -> dict[str, Any]:
        schema = blank.schema
        editing = schema.editing(schema.possible_edits).shape
        hidden = [stat for stat in self.stats[schema.file] if stat.entry and stat.hidden]
        return super()._kind(blank) | {
            "title": kind_title(blank.game, blank.schema_key),
            "common": [key for key in schema.shared if key not in schema.own.get("properties", ())],
            "edits": {key: written(editing.field(key)) for key in sorted(schema.possible_edits)},
            "deck": blank.kind in blank.game.equipment and of_kind(blank.kind, self.view, blank.game),
            "formulas": schema.has_formulas,
            "others": [*map(self.procedure, [*hidden, *self._others(blank)])],
        }

    def whole(self, known: Set[str] = frozenset()) -> dict[str, dict[str, Any]]:
        gone = self.catalog.entries.withdrawn.items()
        return super().whole(known) | {
            "withdrawn": {id: file.id for id, (entry, file) in gone if entry.game.base is self.game},
            "warnings": {
                path.stem: True for path in sorted(RULES.iterdir()) if severity_of(path.stem) == "warning"
            },
        }
