"""A kind's table: its rows, its filter and its columns. A rule shows one with `![[KIND where …|A, B]]`."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from gearbook.core.base import markup
from gearbook.core.base.problems import Misfire, Mistake, Problem, Span, former_name
from gearbook.core.base.words import fold, shown, suggestion
from gearbook.core.formulas.compiler import syntax
from gearbook.core.formulas.compiler.names import present_key
from gearbook.core.formulas.compiler.rule_files import RuleCompiler
from gearbook.core.formulas.rulebook import Rulebook
from gearbook.core.formulas.rules import Formula, KindTable, Naming, Procedure, Stat
from gearbook.core.formulas.runner.run import Run
from gearbook.core.formulas.unknowns import Unknown
from gearbook.core.model.entries import Entry
from gearbook.core.model.entry_index import Entries
from gearbook.core.model.games import Game
from gearbook.core.schema.shapes import Shape

TEXT = ("text",)
COLUMN = re.compile(r"[^,\s](?:[^,]*[^,\s])?")
"""One of several with commas between them."""


def rows_of(entries: Entries, game: Game, kind: str) -> list[Entry]:
    """The entries of a kind in a game and all its packs that apply."""
    kin = (each for each in entries.values() if each.game.base is game.base)
    return [each for each in kin if each.kind == kind and game.shares(kind, each.game)]


def runs_on(rulebook: Rulebook, rule: Procedure, rows: Iterable[Entry]) -> Iterator[tuple[Entry, Run]]:
    """A misfire is raised, with the row that it happens on as `consulted`."""
    for row in rows:
        try:
            yield row, rulebook.runner.start(rule, row.game, row, {})
        except Misfire as misfire:
            misfire.consulted = [row.id]
            raise


class Selection(NamedTuple):
    """The `rows` for which a filter holds, and those that it leaves `undecided`."""

    rows: list[Entry]
    undecided: dict[Entry, Unknown]


def select(rulebook: Rulebook, where: Procedure, rows: Iterable[Entry]) -> Selection:
    found = Selection([], {})
    for row, run in runs_on(rulebook, where, rows):
        if run.unknown:
            found.undecided[row] = run.unknown
        elif run.value:
            found.rows.append(row)
    return found


class ColumnNames:
    """The fields and derived stats that a kind has in any of some games, by key or by title."""

    def __init__(self, rulebook: Rulebook, games: list[Game], kind: str) -> None:
        self.kind = kind
        fields = rulebook.entries.shape(games[0], kind).fields
        self.stats: dict[str, Stat] = {
            key: first
            for game in games
            for key, (first, *_) in rulebook.library.stats_for(game, [kind]).items()
            if not first.hidden and key not in fields
        }
        self._shapes: dict[str, Shape] = {key: stat.shape for key, stat in self.stats.items()} | fields
        self._keys = {fold(shape.get("title", key)): key for key, shape in self._shapes.items()}
        self._keys |= {fold(key): key for key in self._shapes}
        former = (old for game in games for old in game.former_keys if fold(old) not in self._keys)
        present = {old: present_key(rulebook.library, games[-1], (kind,), old) for old in former}
        self.former = {fold(old): new for old, new in present.items() if new in self._shapes}

    def key_of(self, word: str, span: Span) -> str:
        if not (key := self._keys.get(fold(word)) or self.former.get(fold(word))):
            message = f"{self.kind} has no column {shown(word)}"
            raise Mistake("unknown-field", message, suggestion(word, self._shapes), span=span)
        return self.stats[key].name if key in self.stats else key


def _columns(
    rulebook: Rulebook, formula: Formula, game: Game, kind: str, link: re.Match[str]
) -> Iterator[str | Problem]:
    names = ColumnNames(rulebook, [game], kind)
    for word in COLUMN.finditer(link["label"] or ""):
        span = link.start("label") + word.start(), link.start("label") + word.end()
        try:
            yield names.key_of(word[0], span)
        except Mistake as mistake:
            yield formula.locate(mistake)
        if present := names.former.get(fold(word[0])):
            yield formula.locate(former_name(word[0], present, span=span))
        stat = names.stats.get(word[0])
        if stat and stat.entry and "key" not in stat.entry.fields:
            rulebook.library.namings.append(Naming(formula, span, stat.entry.id, is_key=True))


def _table(rulebook: Rulebook, entry: Entry, link: re.Match[str], found: re.Match[str]) -> Iterator[Problem]:
    formula = Formula.at(entry, TEXT)
    game, rule = rulebook.entries.games[formula.document.game], Procedure(entry=entry)
    kind = game.present_kind(found["kind"])
    columns = [*_columns(rulebook, formula, game, kind, link)]
    yield from (each for each in columns if isinstance(each, Problem))
    rows = rows_of(rulebook.entries, game, kind)
    if found["where"]:
        span = link.start("target") + found.start("where"), link.start("target") + found.end("where")
        draft = RuleCompiler(rulebook.library, entry, rule, (kind,))
        tree = draft.read(TEXT, lambda binder, text: binder.bind(syntax.blank(text, *span).formula))[0]
        rule.tree = ("decided", tree) if draft.sound else tree
        yield from (*draft.problems, *draft.warnings)
        try:
            rows = select(rulebook, rule, rows).rows if draft.sound else []
        except Misfire as misfire:
            yield formula.problem(misfire.rule, span, str(misfire), misfire.help)
    keys = [*dict.fromkeys(each for each in columns if isinstance(each, str) and each != "name")]
    table = KindTable(game, kind, keys, [each.id for each in rows], rule)
    rulebook.library.kind_tables[game.id, link["target"].strip(), link["label"] or ""] = table


def embed(rulebook: Rulebook) -> None:
    for entry in rulebook.entries.values():
        if entry.kind == "rules" and "![[" in entry.fields.get("text", ""):
            formula = Formula.at(entry, TEXT)
            game = rulebook.entries.games[formula.document.game]
            for link in markup.find_links(formula.text):
                found = link["embed"] and markup.KIND_TABLE.fullmatch(link["target"])
                if found and game.present_kind(found["kind"]) in game.equipment:
                    problems = _table(rulebook, entry, link, found)
                    rulebook.library.problems += [(entry, problem) for problem in problems]
