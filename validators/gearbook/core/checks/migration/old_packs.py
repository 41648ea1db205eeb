"""Where a pack rests on the form that a shipped game's rules had in the second release.

No file says which release it was written for, so this goes by what does not work now and did then.
`rewritten-rules.json` has the ids of the rules that were `deleted` or `added` since; for each rewritten one,
the `old names` of its inputs, parts and items; and the `new needs`: all that a rule newly names.
It also has each stat's `gained kind`, and the `shield schema`.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from gearbook.core.base import markup
from gearbook.core.base.problems import Problem, Trail
from gearbook.core.base.words import shown
from gearbook.core.checks.migration.taken_names import GAINED_FIELDS
from gearbook.core.formulas.compiler.library import key_of
from gearbook.core.formulas.rulebook import Doubt, Rulebook
from gearbook.core.formulas.rules import BROKEN, nodes
from gearbook.core.model.entries import Entry
from gearbook.core.model.games import FORMULA_KINDS, Game
from gearbook.core.reading.documents import Document
from gearbook.core.views.views import Views

_RULES = json.loads(Path(__file__).with_name("rewritten-rules.json").read_bytes())
DELETED: list[str] = _RULES["deleted"]
ADDED: list[str] = _RULES["added"]
OLD_NAMES: dict[str, list[str]] = _RULES["old names"]
NEW_NEEDS: dict[str, list[str]] = _RULES["new needs"]

FORMULA_KEYS = (
    *("for", "takes", "inputs", "let", "each", "when", "refuse", "steps", "notes"),
    *("value", "columns", "answers", "sets", "at", "cases", "message", "help", "x", "series"),
)
"""The fields of a rule that rest on each other's names."""
SHIELD = re.compile(r"[Ss]hield|[Bb]uckler")


def name_in_formulas(id: str) -> str:
    """A stat's key, or what `ask` calls a question."""
    _, kind, slug = id.split("/")
    return slug.replace("-", "_") if kind == "derived" else slug


SUSPECT = re.compile(
    "|".join(["withdrawn", SHIELD.pattern, *(re.sub("-", "[-_]", id.split("/")[2]) for id in DELETED)])
)
"""A pack that has no formulas and none of these words is not looked into."""

Fault = Literal["names helper", "amends helper", "needs old form", "shield by name", "stat like field"]


@dataclass(frozen=True)
class Outdated:
    """One place in a pack. `id` is the helper, the shipped rule or the pack's own entry that it is about."""

    fault: Fault
    id: str
    pack: Game
    problem: Problem


def layers(entry: Entry) -> list[Document]:
    """All the files that an entry is made of, from its furthest base to its last amendment."""
    files = [*entry.documents]
    while entry.based_on:
        entry = entry.based_on
        files[:0] = entry.documents
    return files


def house_changes(entry: Entry) -> list[Document]:
    """The project's own files that change a rule's formulas."""
    keys = {*FORMULA_KEYS, "adds", "removes", "key"}
    return [file for file in layers(entry)[1:] if not file.shipped and not keys.isdisjoint(file.fields)]


def is_pinned(entry: Entry) -> bool:
    """Whether none of a rule's formulas is left to the game."""
    typed = {key for file in house_changes(entry) for key in file.fields}
    return all(key in typed for key in FORMULA_KEYS if key in entry.fields)


def _word_at(problem: Problem) -> str:
    return problem.source_line[problem.column - 1 :][: problem.width].strip("'\"")


class _Search:
    """In one pack's files, with the view in which that applies."""

    def __init__(
        self, pack: Game, files: list[Document], rulebook: Rulebook, problems: list[Problem]
    ) -> None:
        self.pack, self.files, self.rulebook = pack, {file.file: file for file in files}, rulebook
        self.entries, self.library = rulebook.entries, rulebook.library
        self.own_entries = [entry for entry in self.entries.values() if entry.documents[-1].game == pack.id]
        self.still_needed = {each.file for each in problems if each.rule == "still-needed"}
        self.unknown_names = [
            (entry, problem)
            for entry, problem in self.library.problems
            if problem.rule in ("unknown-name", "unknown-reference")
        ]

    def _found(self, fault: Fault, id: str, file: Document, trail: Trail, message: str) -> Outdated:
        help = "run `gearbook migrate`, which keeps it working as it did"
        if fault == "shield by name":
            help = "run `gearbook migrate`, which writes `shield: true`; or give it its `damage`"
        elif fault == "stat like field":
            help = "`gearbook migrate` cannot choose a name: rename this stat, and what reads it"
        return Outdated(fault, id, self.pack, file.problem("needs-migration", trail, message, help))

    def _old_form(self, id: str, file: Document, message: str) -> Outdated:
        key = next((key for key in ("amends", "based_on") if key in file.fields), "name")
        return self._found("needs old form", id, file, (key,), message)

    def _deleted(self, kind: str, name: str) -> str | None:
        """The helper that `NAME`, `KIND/NAME` or an id stood for, if it finds nothing now."""
        name = name if "/" in name else f"{kind}/{name}"
        id = name if name.count("/") > 1 else f"{self.pack.base.id}/{name}"
        return id if id in DELETED and not self.entries.find_id(self.pack.id, [], name) else None

    def helpers_in_formulas(self) -> Iterator[Outdated]:
        gone = {name_in_formulas(id): id for id in DELETED if id.startswith(f"{self.pack.base.id}/")}
        for _, problem in self.unknown_names:
            file, id = self.files.get(problem.file), gone.get(_word_at(problem))
            if file and id and self._deleted("", id.partition("/")[2]):
                start = file.source.line_starts[problem.line - 1] + problem.column - 1
                message = f"this reads {id}, which the game does not have now"
                help = "run `gearbook migrate`, which copies it into this pack"
                at = file.source.problem("needs-migration", (start, start + problem.width), message, help)
                yield Outdated("names helper", id, self.pack, at)

    def helpers_in_fields(self) -> Iterator[Outdated]:
        for file in (self.pack.document, *self.files.values()):
            kind = file.id.split("/")[1]
            if id := self._deleted(kind, str(file.fields.get("amends", ""))):
                message = f"this amends {id}, which the game does not have now"
                yield self._found("amends helper", id, file, ("amends",), message)
            for key, value in file.fields.items():
                if key == "based_on":
                    ids = [self._deleted(kind, str(value))]
                elif key == "question" and kind == "examples":
                    ids = [self._deleted("questions", str(value).rpartition("/")[2])]
                elif isinstance(value, str):
                    ids = [self._deleted("", link["target"].strip()) for link in markup.find_links(value)]
                else:
                    continue
                for id in filter(None, ids):
                    message = f"this names {id}, which the game does not have now"
                    yield self._found("names helper", id, file, (key,), message)

    def _mixes_names(self, entry: Entry, old_names: list[str]) -> bool:
        """Whether the pack's formulas lack only old names, and the game's only new ones."""
        theirs = {file.file for file in house_changes(entry)}
        helpers = {*map(name_in_formulas, DELETED)}
        words = [(each.file, _word_at(each)) for at, each in self.unknown_names if at.id == entry.id]
        verdicts = [(file in theirs) == (word in old_names) for file, word in words if word not in helpers]
        return bool(verdicts) and all(verdicts)

    def _has_idle_part(self, entry: Entry, file: Document, old_names: list[str]) -> bool:
        """Whether a file sets a part that the game's rule had, and that nothing reads."""
        parts = {*file.fields.get("let", ()), *file.fields.get("adds", {}).get("let", ())}
        gone = (parts & {*old_names}) - {*layers(entry)[0].fields.get("let", ())}
        rules = [rule for rule in self.library.kinds if rule.entry and rule.entry.id == entry.id]
        if not gone or any(rule.tree is BROKEN for rule in rules):
            return False
        trees = [[rule.tree, rule.parts] for rule in rules]
        read = {node[1] for node in nodes(trees) if node[:1] == ("part",)}
        return any(f"let {name}" not in read for name in gone)

    def _removes_old(self, entry: Entry, file: Document, old_names: list[str]) -> bool:
        """Whether a file removes steps or a part that are not there to remove."""
        if entry.kind == "modifiers":  # there, `removes` is about the entries that take it
            return False
        removals = [each for each in file.fields.get("removes", ()) if isinstance(each, str)]
        old = {"steps", *(f"let.{name}" for name in old_names)}
        return any(each in old and tuple(each.split(".")) not in entry.removed for each in removals)

    def amendments(self) -> Iterator[Outdated]:
        """Variants too, whose base is a rewritten rule."""
        for entry in filter(lambda entry: entry.is_formula, self.entries.values()):
            id = layers(entry)[0].id
            files = [file for file in house_changes(entry) if file.game == self.pack.id]
            if id not in OLD_NAMES or not files or (id in self.entries and is_pinned(self.entries[id])):
                continue
            names, file = OLD_NAMES[id], files[-1]
            if (
                self._mixes_names(entry, names)
                or self._has_idle_part(entry, file, names)
                or self._removes_old(entry, file, names)
            ):
                yield self._old_form(id, file, f"this rests on an earlier form of {id}")

    def widened_modifiers(self) -> Iterator[Outdated]:
        """A house rule in a modifier's `when` is of no use where the game's `takes` refuses a value."""
        for mistakes in self.rulebook.modifier_mistakes.values():
            for origin, mistake in mistakes:
                if isinstance(mistake, Doubt) or mistake.rule != "wrong-bracket-value":
                    continue
                name = str(origin.document.root.at(origin.trail).content).partition("(")[0].strip()
                modifier = self.entries.find(origin.document.game, ["modifiers"], name)
                if not modifier or modifier.id not in OLD_NAMES:
                    continue
                files = house_changes(modifier)
                is_widened = any(key in file.fields for file in files for key in ("when", "let"))
                keeps_takes = isinstance(modifier.fields.get("takes"), dict) and not any(
                    "takes" in file.fields for file in files
                )
                if is_widened and keeps_takes and files[-1].game == self.pack.id:
                    yield self._old_form(
                        modifier.id, files[-1], f"this rests on an earlier form of {modifier.id}"
                    )

    def _lost_a_source(self, question: Entry) -> bool:
        """Whether an input of a hidden question lacks the `from` by which other rules give it an entry."""
        stated, inputs = layers(question)[0].fields.get("inputs", {}), question.fields.get("inputs", {})
        lost = (name for name in stated if "from" in stated[name] and "from" not in inputs.get(name, {}))
        return bool(question.fields.get("hidden")) and any(lost)

    def new_needs(self) -> Iterator[Outdated]:
        """A rule of the game has come to need something that the pack withdraws or changes."""
        broken = {entry.id for entry, _ in self.unknown_names}
        for id, needs in NEW_NEEDS.items():
            rule = self.entries.get(id)
            if not rule or (rule.is_formula and is_pinned(rule)):
                continue
            for needed in needs:
                if needed in self.entries.withdrawn:
                    file = self.entries.withdrawn[needed][1]
                    if file.game == self.pack.id and (file.file in self.still_needed or id in broken):
                        yield self._old_form(
                            id, file, f"this withdraws {needed}, which {id} has come to need"
                        )
                elif (other := self.entries.get(needed)) and other.is_formula:
                    files = [file for file in house_changes(other) if file.game == self.pack.id]
                    if files and (id in broken or self._lost_a_source(other)):
                        yield self._old_form(
                            id, files[-1], f"this changes {needed}, which {id} has come to need"
                        )

    def gained_stats(self) -> Iterator[Outdated]:
        for entry, problem in self.library.problems:
            if problem.rule == "repeated-stat" and entry.game is self.pack:
                for stat in self.library.stats_for(self.pack.base, _kinds(entry)).get(key_of(entry), ()):
                    if stat.entry and _has_gained_a_kind(stat.entry, _kinds(entry)):
                        message = f"the game has gained a stat {shown(stat.name)} too"
                        yield self._old_form(stat.entry.id, entry.documents[0], message)

    def gained_fields(self) -> Iterator[Outdated]:
        for stat in (entry for entry in self.own_entries if entry.kind == "derived" and entry.is_formula):
            schemas = filter(None, map(self.pack.schemas.get, _kinds(stat)))
            if any(key_of(stat) == GAINED_FIELDS.get(schema.file) for schema in schemas):
                message = f"the game has gained a field {shown(key_of(stat))}, which hides this stat"
                yield self._found("stat like field", stat.id, stat.documents[-1], ("name",), message)

    def shields(self) -> Iterator[Outdated]:
        for entry in filter(_is_shield_by_name, self.own_entries):
            if not (entry.based_on and _is_shield_by_name(entry.based_on)):
                message = "a weapon is not a shield by its name alone now, so this one lacks `damage`"
                yield self._found("shield by name", entry.id, entry.documents[-1], ("name",), message)

    def everything(self) -> Iterator[Outdated]:
        yield from self.helpers_in_fields()
        yield from self.helpers_in_formulas()
        yield from self.amendments()
        yield from self.widened_modifiers()
        yield from self.new_needs()
        yield from self.gained_stats()
        yield from self.gained_fields()
        yield from self.shields()


def _kinds(stat: Entry) -> list[str]:
    kinds = stat.fields.get("for", [])
    return [kinds] if isinstance(kinds, str) else kinds


def _has_gained_a_kind(stat: Entry, kinds: list[str]) -> bool:
    gained = _RULES["gained kind"].get(stat.id)
    return stat.id in ADDED or (gained is not None and gained not in kinds)


def _is_shield_by_name(entry: Entry) -> bool:
    if entry.schema.file != _RULES["shield schema"] or not SHIELD.search(entry.name):
        return False
    if any(entry.fields.get(key) for key in ("damage", "shield", "incomplete")):
        return False
    # One that is typed, but wrongly, is not in `fields` either.
    return not any(
        key in file.root.content for file in layers(entry) for key in file.faulty & {"damage", "shield"}
    )


def _is_suspect(file: Document) -> bool:
    return file.id.split("/")[1] in FORMULA_KINDS or bool(SUSPECT.search(file.source.text))


def find(views: Views) -> list[Outdated]:
    """A copy of a game from the second release has none of the added rules, and so its packs need nothing."""
    rewritten = {id.partition("/")[0] for id in {*ADDED} & {file.id for file in views.documents}}
    found: list[Outdated] = []
    for pack in views.games.values():
        if pack.extends and not pack.document.shipped and pack.base.id in rewritten:
            files = [file for file in views.documents if file.game == pack.id]
            if any(map(_is_suspect, (pack.document, *files))):
                rulebook = views.of(pack if pack.optional else None)
                found += _Search(pack, files, rulebook, views.problems).everything()
    return found
