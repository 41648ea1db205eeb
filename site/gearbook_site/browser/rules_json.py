"""A game's rules as JSON for the browser. `engine/rules.js` reads it, and describes the format."""

from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from gearbook.core.base.dice import Dice
from gearbook.core.base.numbers import plain
from gearbook.core.base.problems import Trail
from gearbook.core.formulas.rulebook import Rulebook
from gearbook.core.formulas.rules import WHOLE_ENTRY, Check, Input, Modifier, Procedure, Question, Stat, nodes
from gearbook.core.formulas.runner import fields
from gearbook.core.formulas.runner.run import Run
from gearbook.core.formulas.unknowns import Unknown
from gearbook.core.formulas.values import ABSENT, Record, Ref
from gearbook.core.model import bundles
from gearbook.core.model.bundles import Sum
from gearbook.core.model.entries import Entry
from gearbook.core.model.games import Game
from gearbook.core.schema.file_schema import PICTURED, Schema
from gearbook.core.schema.parts import as_json, parts_of
from gearbook.core.schema.shapes import Shape, kinds_of
from gearbook.display.entries import WordedView
from gearbook.display.facts import NOT_STATS
from gearbook.display.kinds import kind_title
from gearbook.display.modifiers import edits_of
from gearbook.display.values import title
from gearbook.display.workings import traces
from gearbook_site.browser import cards, kits
from gearbook_site.browser.cards import blocks_json
from gearbook_site.browser.shapes_json import BOUNDS, notes, shape_to_json
from gearbook_site.browser.totals import Totals
from gearbook_site.pages.colours import accent
from gearbook_site.pages.kinds import loadout_lists
from gearbook_site.pages.modifiers import Modifiers, touched

Json = dict[str, Any]
PROSE = {"summary", "text", "source"}
TEXT_LIMITS = ("pattern", "minLength", "maxLength")
LARGEST_IN_JSON = 2**53


@dataclass(frozen=True)
class Roots:
    """What a page needs. The writer adds all that these use. A kind is given as its `blank_entry`."""

    rules: Sequence[Procedure] = ()
    """Questions, stats and modifiers."""
    loadouts: Sequence[Entry] = ()
    """The kinds that a loadout can be."""
    edited: Sequence[Entry] = ()
    """The kinds whose entries the browser changes, and so reads, checks and shows."""
    entries: Sequence[Entry] = ()
    with_files: bool = False
    """Whether each entry comes whole, with the files that it is made of."""


def blank_entry(game: Game, key: str, schema: Schema) -> Entry:
    """An entry without fields, of a kind or of `tables/NAME`."""
    id = f"{game.id}/{key}" if "/" in key else f"{game.id}/{key}/"
    return Entry(id, {}, game, schema, (), {})


def named_kinds(blanks: Iterable[Entry]) -> set[str]:
    """The kinds that the `x-ref` fields of these kinds name."""
    parts = (part for blank in blanks for part in parts_of(blank.schema.complete))
    return {kind for part in parts if "x-ref" in part for kind in kinds_of(Shape([part]))}


def needed_by(rulebook: Rulebook, rules: Iterable[Procedure]) -> list[Procedure]:
    """These rules, and all that they use."""
    found = list(rules)
    for rule in found:
        used = [*rulebook.library.uses.get(rule, ())]
        if isinstance(rule, Question):
            for input in rule.inputs.values():
                used += [input.limits, *input.sources.values()]
            used += [note for of_kind in rule.notes.values() for note in of_kind]
        elif isinstance(rule, Modifier):
            used += rule.procedures
        found += [each for each in used if each not in found]
    return found


def _without_empty(parts: Json) -> Json:
    return {key: part for key, part in parts.items() if part}


def _stat_id(stat: Stat) -> str:
    """A total has no file, and is the same rule for every kind that has it."""
    return stat.entry.id if stat.entry else stat.name


def _totalled(rules: Iterable[Procedure]) -> list[str]:
    """The fields that are added up by the totals among these."""
    return sorted({rule.tree[1] for rule in rules if isinstance(rule, Stat) and not rule.entry})


def _titles(schema: Schema) -> dict[str, str]:
    """Of its fields, and of the fields inside those that have one."""
    inner = (pair for part in parts_of(schema.own) for pair in part.get("properties", {}).items())
    titles = {key: field["title"] for key, field in inner if isinstance(field, dict) and "title" in field}
    return titles | {key: title(shape, key) for key, shape in schema.shape.fields.items()}


def _exact_numbers(entry: Entry) -> Iterator[tuple[Any, Fraction]]:
    """Each value that a modifier has worked out, as its field has it and as it is."""
    for key in sorted(entry.edited.keys() & entry.fields.keys()):
        for trail, _, raw in entry.schema.shape.field(key).walk(entry.fields[key]):
            if (number := entry.origin((key, *trail)).exact.get(())) is not None:
                yield raw, Fraction(number)


def _file_schema(schema: Schema) -> Json:
    return as_json(schema.editing(schema.possible_edits).file_schema)


class RulesWriter:
    """`entry` gives one for a page to hold. What that refers to goes into `whole`, so ask for that last."""

    def __init__(self, view: WordedView, base: Game, roots: Roots) -> None:
        self.view, self.base, self.roots = view, base, roots
        self.entries, self.rulebook = view.entries, view.catalog.rulebook
        self.runner, self.modifiers = self.rulebook.runner, Modifiers(view)
        self.totals = Totals(view, base)
        self._edited = {blank.schema.file: blank for blank in roots.edited}
        self._named_kinds = named_kinds(roots.edited)
        made = [blank.schema for blank in (*roots.loadouts, *roots.edited)]
        stats = [stat for schema in made for stat in self._stats(schema)]
        checks = [check for schema in made for check in self._checks(schema)]
        self.rules = needed_by(self.rulebook, [*roots.rules, *stats, *checks])
        # What is made on one page may be put in a bundle on another.
        of_kinds = (each for (game, _), each in self.rulebook.library.stats.items() if game is base)
        self._shared = _totalled(stat for each in of_kinds for stat in each.values()) if made else []
        self._totalled = self._shared or _totalled(self.rules)
        self._nodes = [node for rule in self.rules for node in nodes([rule.tree, rule.parts])]
        self._read_keys = {node[2] for node in self._nodes if node[0] == "get"}
        changed = {key for rule in self.rules if isinstance(rule, Modifier) for key in touched(rule.entry)}
        self._unread_prose = PROSE - self._read_keys - changed
        self._reached = dict.fromkeys(roots.entries)
        self._words: dict[str, str] = {}
        self._blocks: dict[str, list[Any]] = {}

    def whole(self, known: Set[str] = frozenset()) -> dict[str, Json]:
        """Without the entries that are `known`, since the browser has them already."""
        family = [game for game in self.entries.games.values() if game.base is self.base]
        rulings = {node[1] for node in self._nodes if node[0] == "ruling"} & self.entries.keys()
        withdrawn = [id for id, (entry, _) in self.entries.withdrawn.items() if entry.game.base is self.base]
        data: dict[str, Json] = {
            "games": {game.id: self._game(game) for game in family},
            "notation": self._notation(),
            "totalled": {key: {"mayBeNegative": self.totals.may_be_negative(key)} for key in self._totalled},
            "kinds": self._kinds(family),
            "questions": {r.entry.id: self._question(r) for r in self.rules if isinstance(r, Question)},
            "stats": {_stat_id(r): self._procedure(r) for r in self.rules if isinstance(r, Stat)},
            "modifiers": {"all": [self._modifier(r) for r in self.rules if isinstance(r, Modifier)]},
            "rulings": {id: self.entries[id].name for id in rulings},
            "withdrawn": dict.fromkeys(withdrawn, True),
            "entries": {},
            "words": self._words,
            "blocks": self._blocks,
        }
        while waiting := [e for e in self._reached if e.id not in data["entries"] and e.id not in known]:
            data["entries"] |= {entry.id: self.entry(entry) for entry in waiting}
        return {name: dict(sorted(part.items())) for name, part in data.items()}

    # Values and rules

    def _value(self, value: Any) -> Any:
        """A tree or a value as JSON. A formula's place in its file is of no use to a reader."""
        match value:
            case ("formula", tree, _):
                return self._value(tree)
            case Sum(known, lacking):
                return {"known": self._value(known), "lacking": self._value([*map(Ref, lacking)])}
            case tuple() | list():
                return [*map(self._value, value)]
            case dict():
                return {key: self._value(inner) for key, inner in value.items()}
            case Record():
                cells = [[key, self._value(inner)] for key, inner in value.values.items()]
                house = self._house(value.owner, value.values, value.trail) if value.owner else []
                return {"fields": cells} | _without_empty({"house": house})
            case Ref():
                listed = _without_empty({"bracket": value.bracket, "counted": value.counted})
                if value.owner and traces.is_house(self.view, value.owner, value.trail):
                    listed["isHouse"] = True
                return {"entry": self._reach(value.entry)} | listed
            case Dice():
                return {"dice": str(value)}
            case Fraction():
                return {"number": str(value)}
            case int() if abs(value) > LARGEST_IN_JSON:
                return {"number": str(value)}
        return value

    def _house(self, entry: Entry, keys: Iterable[str], trail: Trail = ()) -> list[str]:
        return [key for key in keys if traces.is_house(self.view, entry, (*trail, key))]

    def _reach(self, entry: Entry) -> str:
        self._reached[entry] = None
        return entry.id

    def _procedure(self, rule: Procedure) -> Json:
        made = {"tree": self._value(rule.tree), "parts": self._value(rule.parts), "weight": rule.weight}
        return made | _without_empty({"isHouse": rule.entry and traces.is_house(self.view, rule.entry, ())})

    def _question(self, question: Question) -> Json:
        return self._procedure(question) | {
            "inputs": [*map(self._input, question.inputs.values())],
            "answers": [[key, notes(shape)] for key, shape in question.answers.items()],
            "notes": {kind: [*map(self._procedure, said)] for kind, said in question.notes.items()},
        }

    def _input(self, input: Input) -> Json:
        typed = {key: input.fields[key] for key in ("default", *TEXT_LIMITS) if key in input.fields}
        if examples := input.fields.get("examples"):
            typed["example"] = examples[0]
        return {key: self._value(plain(each)) for key, each in typed.items()} | {
            "name": input.name,
            "shape": notes(input.shape),
            "form": "dice" if input.shape.get("format") else input.form,
            "optional": input.optional,
            "choices": self._value(input.choices),
            "limits": self._procedure(input.limits),
            "sources": {kind: self._procedure(source) for kind, source in input.sources.items()},
        }

    def _modifier(self, modifier: Modifier) -> Json:
        own, edits = modifier.entry, {}
        for file in sorted(modifier.schemas.keys() & self._edited.keys()):
            schema = self._edited[file].schema
            edits[file] = edits_of(self.entries, own, schema)
            self._note_words(own.game, schema.shape, edits[file].becomes)
            self._note_words(own.game, schema.shape, edits[file].adds)
        prefix = self.modifiers.names[own].removesuffix(own.slug)
        return {
            "id": own.id,
            "name": own.name,
            "keys": [prefix + slug for slug in own.slugs],
            "mark": own.mark,
            "takes": own.takes,
            "input": modifier.input and self._input(modifier.input),
            "repeatable": bool(own.fields.get("repeatable")),
            "stacks": bool(own.fields.get("stacks")),
            "when": self._procedure(modifier),
            "refuse": modifier.refusal and self._procedure(modifier.refusal),
            "sets": [[key, self._procedure(rule)] for key, rule in modifier.sets.items()],
            "edits": {file: vars(each) for file, each in edits.items()},
            "requires": [each.id for each in self.modifiers.named(own, "requires")],
            "excludes": [each.id for each in self.modifiers.named(own, "excludes")],
        }

    # Games

    def _notation(self) -> Json:
        notation = self.entries.notation(self.base)
        units = {
            measure: [[unit, str(worth)] for unit, worth in each.items()]
            for measure, each in notation.units.items()
        }
        return {"units": units, "usualDie": notation.usual_die}

    def _game(self, game: Game) -> Json:
        extended = [each for each in game.schemas.values() if each.extensions and each.file in self._edited]
        return {
            "name": game.name,
            "mark": game.mark,
            "alphabet": game.alphabet,
            "accent": accent(game),
            "lineage": [each.id for each in game.lineage],
            "equipment": game.equipment,
            "kinds": {key: schema.file for key, schema in game.schemas.items()},
            "named": self._named(game),
            # What a pack's schema requires, it requires only of that pack's own files.
            "fileSchemas": {schema.file: _file_schema(schema) for schema in extended},
        }

    def _named(self, game: Game) -> Json:
        """The entries and the kinds that formulas name, which depend on the pack that they run for."""
        run, found = Run(self.runner, game, None, {}, {}), {}
        for operation, *arguments in self._nodes:
            if operation in ("named", "entries") and (name := arguments[0]) not in found:
                reach = self.runner.named if operation == "named" else self.runner.of_kind
                if not isinstance(reached := reach(run, name), Unknown):
                    found[name] = self._value(reached)
        return found

    # Kinds

    def _stats(self, schema: Schema) -> list[Stat]:
        return [*self.rulebook.library.stats.get((self.base, schema.file), {}).values()]

    def _checks(self, schema: Schema) -> list[Check]:
        applied = self.rulebook.library.applied.get((self.base, schema.file), ())
        return [rule for rule in applied if isinstance(rule, Check)]

    def _kinds(self, family: list[Game]) -> Json:
        kinds: dict[str, Json] = {}
        for game in family:
            for key in game.schemas:
                schema = self.entries.schema(game, key)
                if key in game.equipment or self._stats(schema) or schema.file in self._edited:
                    kinds[schema.file] = self._kind(schema, is_equipment=key in game.equipment)
        for blank in self.roots.loadouts:
            kinds[blank.schema.file] |= self._checked_kind(blank) | {"loadout": self._loadout(blank)}
        for blank in self._edited.values():
            kinds[blank.schema.file] |= self._checked_kind(blank) | self._edited_kind(blank)
        return kinds

    def _kind(self, schema: Schema, is_equipment: bool) -> Json:
        """Enough for a formula to read an entry of it."""
        own = schema.shape.fields
        stats = [stat for stat in self._stats(schema) if stat in self.rules and stat.name not in own]
        return {
            "schema": schema.file,
            "titles": _titles(schema) if is_equipment else {},
            "stats": {stat.name: _stat_id(stat) for stat in stats},
        }

    def _checked_kind(self, blank: Entry) -> Json:
        """Enough to work out the stats of a new entry of it, and to run its checks."""
        shown = self.rulebook.stats(blank.game, blank.schema_key)
        return {
            "shape": shape_to_json(blank.schema.shape),
            "derived": [*map(self._derived, shown)],
            "checks": [*map(self._check, self._checks(blank.schema))],
        }

    def _derived(self, stat: Stat) -> Json:
        return {
            "name": stat.name,
            "id": _stat_id(stat),
            "isTotal": not stat.entry,
            "shape": shape_to_json(stat.shape) | {"title": title(stat.shape, stat.name)},
            "isTable": bool(stat.entry and "each" in stat.entry.fields),
        }

    def _check(self, check: Check) -> Json:
        return self._procedure(check) | {
            "name": check.entry.name,
            "severity": check.entry.fields.get("severity", "error"),
            "reads": sorted(check.reads),
        }

    def _edited_kind(self, blank: Entry) -> Json:
        schema, game = blank.schema, blank.game
        editing = schema.editing(schema.possible_edits).shape
        unshown = {*NOT_STATS, "needs", "takes", *({"also_called", *PICTURED} & schema.shared.keys())}
        return {
            "title": kind_title(self.entries, game, blank.schema_key),
            "fileSchema": _file_schema(schema),
            "edits": {key: shape_to_json(editing.field(key)) for key in sorted(schema.possible_edits)},
            "common": [key for key in schema.shared if key not in schema.own.get("properties", ())],
            "unshown": sorted(unshown),
            "columns": schema.shape.get("x-columns", []),
            "formulas": schema.has_formulas,
            "deck": cards.of_kind(blank.kind, self.view, game) if blank.kind in game.equipment else {},
        }

    def _loadout(self, blank: Entry) -> Json:
        shape = blank.schema.shape
        left_out = {key: fields.field(self.entries, blank, key) for key in shape.fields}
        character = kits.character(self.view.catalog, self.base, blank.schema)
        return {
            "id": f"{blank.game.id}/{blank.kind}",
            "title": title(shape, blank.kind),
            "fields": {key: self._value(value) for key, value in left_out.items() if value is not ABSENT},
            "inputs": [self._field_as_input(*field) for field in character],
            "places": [{"name": key, "kinds": taken} for key, taken in loadout_lists(shape).items()],
            "reads": sorted(self._read_keys),
        }

    def _field_as_input(self, key: str, shape: Shape, choices: list[Any] | None) -> Json:
        one = shape.item() if "array" in shape.types else shape
        limits = {word: ("value", plain(one.get(word))) for word in BOUNDS if one.get(word) is not None}
        return _without_empty({word: one.get(word) for word in TEXT_LIMITS}) | {
            "name": key,
            "shape": notes(one) | notes(shape) | {"title": title(shape, key)},
            "form": kits.input_form(one),
            "optional": True,
            "many": one is not shape,
            "choices": self._value(choices),
            "limits": self._procedure(Procedure(entry=None, tree=("record", limits))),
            "sources": {},
        }

    # Entries

    def entry(self, entry: Entry, reads: set[str] | None = None) -> Json:
        """With the fields that are read, or else with all but its prose."""
        made = {"id": entry.id, "name": entry.name, "slugs": entry.slugs, "schema": entry.schema.file}
        more: Json = {"takes": entry.takes, "shares": self._shares(entry), "totals": self._totals(entry)}
        if self._edited:
            more |= self._as_typed(entry)
        read = self._fields(entry, reads)
        totals = (stat.name for stat in self.runner.stats_of(entry).values() if not stat.entry)
        more["house"] = self._house(entry, [*read, *totals])
        return made | {"fields": read} | _without_empty(more)

    def _fields(self, entry: Entry, reads: set[str] | None) -> Json:
        if entry.is_formula or entry.kind == "examples":
            return {}
        if reads is None or WHOLE_ENTRY in reads:
            reads = {*entry.schema.shape.fields, *entry.fields} - self._unread_prose
        values = {key: self.runner.field(entry, key) for key in sorted(reads)}
        return {key: self._value(value) for key, value in values.items() if value is not ABSENT}

    def _shares(self, entry: Entry) -> Json:
        shares = {key: self.totals.share(entry, key) for key in self._shared}
        return {key: self._value(share) for key, share in shares.items() if share != Sum()}

    def _totals(self, entry: Entry) -> Json:
        if not any(bundles.contents(self.entries, entry)):
            return {}
        return {key: self._value(self.totals.total(entry, key)) for key in self._totalled}

    def _as_typed(self, entry: Entry) -> Json:
        """What it takes to change an entry, or to list it in one that is changed."""
        found: Json = {
            "requires": [*map(self._reach, self.modifiers.named(entry, "requires"))],
            "excludes": [*map(self._reach, self.modifiers.named(entry, "excludes"))],
            "needs": entry.fields.get("needs"),
        }
        is_named = entry.kind in self._named_kinds
        if is_named:
            found["rule"] = self.view.words(entry, "summary") or self.view.gist(entry)
        if is_named or entry.schema.file in self._edited:
            stats = {key: raw for key, raw in entry.fields.items() if key not in self._unread_prose}
            self._note_words(entry.game, entry.schema.shape, stats)
            found["typed"] = entry.fields if self.roots.with_files else stats
            found["has"] = [[modifier.id, value or ""] for modifier, value in entry.modifiers]
            found["exact"] = [[raw, str(number)] for raw, number in _exact_numbers(entry)]
        is_just_its_file = not entry.based_on and [each.fields for each in entry.documents] == [entry.fields]
        if self.roots.with_files and not is_just_its_file:
            found["files"] = [{"id": each.id, "typed": each.fields} for each in entry.documents]
        return found

    def _note_words(self, game: Game, shape: Shape, typed: dict[str, Any]) -> None:
        """So only a text that is typed in the browser needs the Markdown parser there."""
        for _, inner, text in shape.marked(typed):
            if inner.is_markdown and isinstance(text, str):
                value = self.view.prose(game, text)
                self._words[text] = value.text
                if value.blocks:
                    self._blocks[text] = blocks_json(value)
