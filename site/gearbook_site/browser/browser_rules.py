"""A game's rules as the browser takes them: their trees, and the entries that those can reach."""

from collections.abc import Iterable, Iterator, Set
from contextlib import suppress
from fractions import Fraction
from typing import Any

from gearbook.core.base.numbers import plain
from gearbook.core.base.problems import Lacks
from gearbook.core.formulas.rulebook import Rulebook
from gearbook.core.formulas.rules import WHOLE_ENTRY, Input, Procedure, Question, Stat
from gearbook.core.formulas.runner.run import Run
from gearbook.core.formulas.values import ABSENT, Record, Ref
from gearbook.core.model.entries import Entry
from gearbook.core.model.games import Game
from gearbook.core.schema.shapes import Shape

PROSE = ("summary", "text", "source")


def notes(shape: Shape) -> dict[str, Any]:
    keys = ("title", "description", "x-measure", "x-unit", "x-signed", "x-percent", "x-labels")
    return {key.removeprefix("x-"): shape.get(key) for key in keys if shape.get(key)}


def display(shape: Shape) -> dict[str, Any]:
    """What `writing.js` needs in order to show a value."""
    columns = [[key, display(column)] for key, column in (shape.fields or shape.item().fields).items()]
    return notes(shape) | ({"columns": columns} if columns else {})


def needed_by(rulebook: Rulebook, rules: Iterable[Procedure]) -> list[Procedure]:
    """These rules, and all that they use."""
    found = list(rules)
    for rule in found:
        inputs = rule.inputs.values() if isinstance(rule, Question) else ()
        own = [each for input in inputs for each in (input.limits, *input.sources.values())]
        own += [note for notes in rule.notes.values() for note in notes] if isinstance(rule, Question) else ()
        found += [each for each in (*rulebook.library.uses.get(rule, ()), *own) if each not in found]
    return found


def _nodes(tree: Any) -> Iterator[tuple[Any, ...]]:
    if isinstance(tree, tuple):
        yield tree
    if isinstance(tree, tuple | list | dict):
        for inner in tree.values() if isinstance(tree, dict) else tree:
            yield from _nodes(inner)


class BrowserRules:
    """`entry` gives one for a page to hold. What that refers to goes into `whole`, so ask for that last."""

    def __init__(self, rulebook: Rulebook, game: Game, rules: Iterable[Procedure]) -> None:
        self.rulebook, self.runner, self.game = rulebook, rulebook.runner, game
        self.rules = needed_by(rulebook, rules)
        self._nodes = [node for rule in self.rules for node in _nodes([rule.tree, rule.parts])]
        self._keys = {node[2] for node in self._nodes if node[0] == "get"}
        self._reached: dict[Entry, None] = {}

    def value(self, value: Any) -> Any:
        """A tree or a value as JSON. A formula's place in its file is of no use to a reader."""
        match value:
            case ("formula", tree, _):
                return self.value(tree)
            case ("value", inner) if isinstance(value, tuple):
                return ["value", self.value(inner)]
            case tuple() | list():
                return [*map(self.value, value)]
            case dict():
                return {key: self.value(inner) for key, inner in value.items()}
            case Record():
                return {"fields": [[key, self.value(inner)] for key, inner in value.values.items()]}
            case Ref():
                self._reached[value.entry] = None
                listed = {"bracket": value.bracket, "counted": value.counted}
                return {"entry": value.entry.id} | {key: each for key, each in listed.items() if each}
        return (
            {"number": str(value)}
            if type(value) is Fraction or (type(value) is int and abs(value) > 2**53)
            else value
        )

    def entry(self, entry: Entry, reads: set[str] | None = None) -> dict[str, Any]:
        """With the fields that are read, or else with all but its prose."""
        keys = {*entry.schema.shape.fields, *entry.fields} - ({*PROSE} - self._keys)
        fields = {}
        for key in sorted(keys if reads is None or WHOLE_ENTRY in reads else reads):
            if (value := self.runner.field(entry, key)) is not ABSENT:
                fields[key] = self.value(value)
        for key, stat in self.runner.stats_of(entry).items():
            is_total = not stat.entry and key in self._keys
            if is_total and not (run := self.runner.run(stat, entry.game, entry)).lacks:
                fields.setdefault(key, self.value(run.value))
        about = {"id": entry.id, "name": entry.name, "slugs": entry.slugs, "schema": entry.schema.file}
        return about | {"takes": entry.fields.get("takes"), "fields": fields}

    def procedure(self, rule: Procedure) -> dict[str, Any]:
        return {"tree": self.value(rule.tree), "parts": self.value(rule.parts), "weight": rule.weight}

    def _input(self, input: Input) -> dict[str, Any]:
        fields = input.fields
        typed: dict[str, Any] = {
            key: fields[key] for key in ("default", "pattern", "minLength", "maxLength") if key in fields
        }
        if examples := fields.get("examples"):
            typed["example"] = examples[0]
        return {key: self.value(plain(each)) for key, each in typed.items()} | {
            "name": input.name,
            "display": display(input.shape),
            "form": "dice" if input.shape.get("format") else input.form,
            "optional": input.optional,
            "choices": self.value(input.choices),
            "limits": self.procedure(input.limits),
            "sources": {kind: self.procedure(source) for kind, source in input.sources.items()},
        }

    def _question(self, question: Question) -> dict[str, Any]:
        answers = [[key, display(shape)] for key, shape in question.answers.items()]
        return self.procedure(question) | {
            "inputs": [*map(self._input, question.inputs.values())],
            "answers": answers,
            "notes": {kind: [*map(self.procedure, notes)] for kind, notes in question.notes.items()},
        }

    def _of_game(self, game: Game, measures: list[str]) -> dict[str, Any]:
        """What depends on the game or pack that a rule runs for."""
        run, found = Run(self.runner, game, None, {}, {}), {}
        for operation, *arguments in self._nodes:
            if operation in ("named", "entries") and (name := arguments[0]) not in found:
                with suppress(Lacks):
                    reach = self.runner.named if operation == "named" else self.runner.of_kind
                    found[name] = self.value(reach(run, name))
        units = {name: self.runner.units(game, name) for name in measures}
        return {"named": found, "units": {name: self.value([*each.items()]) for name, each in units.items()}}

    def whole(self, known: Set[str] = frozenset()) -> dict[str, dict[str, Any]]:
        """Without the entries that are `known`, since the browser has them already."""
        entries, library = self.rulebook.entries, self.rulebook.library
        stats = [rule for rule in self.rules if isinstance(rule, Stat) and rule.entry]
        rulings = {node[1] for node in self._nodes if node[0] == "ruling"} & entries.keys()
        family = [game for game in entries.games.values() if game.base is self.game]
        measures = list(dict.fromkeys(name for game in family for name in game.units))
        data: dict[str, dict[str, Any]] = {
            "questions": {q.entry.id: self._question(q) for q in self.rules if isinstance(q, Question)},
            "stats": {stat.entry.id: self.procedure(stat) for stat in stats if stat.entry},
            "schemas": {
                schema.file: {
                    key: s.entry.id
                    for key, s in library.stats.get((self.game, schema.file), {}).items()
                    if s.entry and s in stats and key not in schema.shape.fields
                }
                for schema in (entries.schema(game, kind) for game in family for kind in game.schemas)
                if (self.game, schema.file) in library.stats
            },
            "games": {game.id: self._of_game(game, measures) for game in family},
            "rulings": {id: entries[id].name for id in rulings},
            "entries": {},
        }
        while waiting := [e for e in self._reached if e.id not in data["entries"] and e.id not in known]:
            data["entries"] |= {entry.id: self.entry(entry) for entry in waiting}
        return {name: dict(sorted(part.items())) for name, part in data.items()}
