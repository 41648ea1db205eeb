"""Running every check on one view of the catalog: the built-in ones, a game's own, and the examples."""

from collections.abc import Collection, Iterator, Set
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice

from gearbook.core.base.parallel import parallel_map
from gearbook.core.base.problems import MAX_PROBLEMS, Lacks, Misfire, Mistake, Problem
from gearbook.core.base.words import shown
from gearbook.core.checks import (
    examples,
    modifiers,
    names,
    near_edits,
    references,
    relations,
    roll_tables,
    scope,
    stat_notes,
)
from gearbook.core.checks.blame import Blame, is_packs_own
from gearbook.core.formulas.rulebook import Rulebook
from gearbook.core.formulas.rules import Check, Modifier, Procedure
from gearbook.core.formulas.runner.run import Run
from gearbook.core.model.entries import Entry
from gearbook.core.model.games import Game
from gearbook.core.schema import messages
from gearbook.core.views.views import Views

BUILT_IN = (
    *references.CHECKS,
    *relations.CHECKS,
    *names.CHECKS,
    roll_tables.uneven_roll_table,
    near_edits.near_edit,
)


def _depth(entry: Entry) -> int:
    depth = 0
    while entry.based_on and depth < 100:
        entry, depth = entry.based_on, depth + 1
    return depth


def _against_schema(entry: Entry) -> list[Mistake]:
    """Each file has been checked alone; an entry made of several is checked again as a whole."""
    if entry.faulty or not (entry.based_on or entry.documents[1:]):
        return []
    schema = entry.schema.partial if entry.fields.get("incomplete") else entry.schema.complete
    mistakes = messages.find(entry.fields, schema, entry.schema.shape, set())
    for n, mistake in enumerate(mistakes):
        if removed := [(key,) for key in mistake.missing if not mistake.trail and (key,) in entry.removed]:
            message = f"{shown(removed[0][0])} is required, so it cannot be removed"
            help = "give it another value instead"
            if removed != [("name",)]:
                help += ", or write `incomplete: true`"
            mistakes[n] = replace(mistake, trail=removed[0], message=message, help=help)
    return mistakes


def _of_check(check: Check, run: Run, entry: Entry) -> Iterator[Mistake]:
    fields, consulted = check.entry.fields, [*run.consulted, check.entry.id]
    for found in (each.values for each in run.value):
        trail = found["at"] or [key for key in (*sorted(check.reads), "name") if key in entry.fields][:1]
        mistake = Mistake(
            check.entry.slug, found["message"], found["help"], tuple(trail), also=fields.get("also", ())
        )
        yield replace(mistake, consulted=consulted, severity=fields.get("severity", "error"))


class Checker:
    """Give it the catalog without its packs first. What it meets again with them is told only once."""

    def __init__(self, processes: int) -> None:
        self.processes = processes
        self.problems: list[Problem] = []
        self._blame = Blame()
        self._told: set[object] = set()

    def _is_new(self, cause: object) -> bool:
        is_new = cause not in self._told
        self._told.add(cause)
        return is_new

    def check(self, rulebook: Rulebook, games: Collection[Game], only: Set[str] | None) -> None:
        """`games` are those that this view is the first to have. Only their own examples are run.

        `only` has the ids of the entries to check, if that is not all of them.
        """
        entries, bases = rulebook.entries, {game.base for game in games}
        chosen = entries.current.keys() if only is None else only | {each.id for each in self._blame.unsound}
        self.problems += self._missing_tables(rulebook)
        for game in entries.games.values():
            for mistake in references.dead_links(entries, game.id, ("text",), game.fields.get("text", "")):
                self.problems.append(game.document.locate(mistake))
        for id, modifier in rulebook.library.modifiers.items():
            if id in chosen:
                self._check_modifier(rulebook, modifier)
        # A game's own examples run without its packs, so a house rule never breaks them.
        waiting = [
            entry
            for id, entry in entries.current.items()
            if id in chosen
            and (entry.game in games or (entry.game.base in bases and entry.kind != "examples"))
        ]
        waiting.sort(key=lambda entry: (entry.kind != "tables", _depth(entry)))
        passes = partial(self._passes, rulebook)
        parallel_map(passes, waiting, self.processes, pack=lambda ok: ok or None, unpack=lambda *_: True)
        self.problems += self._of_formulas(rulebook)
        for rule in rulebook.library.kinds:
            if isinstance(rule, Check) and rule.entry.id in chosen:
                self._run_examples(rulebook, rule, games)

    def _check_modifier(self, rulebook: Rulebook, modifier: Modifier) -> None:
        found = [*modifiers.problems(rulebook.entries, modifier)]
        if any(problem.severity == "error" for problem in found):
            self._blame.unsound.add(modifier.entry)
        elif unfit := modifiers.unfit_result(rulebook, modifier):
            found.append(unfit)
        self.problems += found

    def _run_examples(self, rulebook: Rulebook, check: Check, games: Collection[Game]) -> None:
        files = {key: check.entry.set_by.get(key) for key in ("fails", "passes")}
        own = [
            key
            for key, file in files.items()
            if file and not file.shipped and rulebook.entries.games[file.game] in games
        ]
        try:
            self.problems += examples.of_check(rulebook, check, own, self._blame.unsound)
        except Misfire as misfire:
            self._misfired(rulebook, check, misfire, check.entry)

    def _passes(self, rulebook: Rulebook, entry: Entry) -> bool:
        entries, misfires = rulebook.entries, list[tuple[Procedure | None, Misfire]]()
        mistakes: list[Mistake] = [*_against_schema(entry)]
        if not mistakes:
            checks = (*BUILT_IN, *references.OF_REFERENCES) if entries.references(entry) else BUILT_IN
            for check in checks:
                try:  # noqa: SIM105 (this is the innermost loop of a load)
                    mistakes += islice(check(entry, entries), MAX_PROBLEMS + 1)
                except Lacks:
                    pass
            if entry.kind == "derived" and entry.is_formula:
                mistakes += stat_notes.of_derived(rulebook.library, entry)
            if entry.kind == "examples":
                try:
                    with suppress(Lacks):
                        mistakes += examples.worked(rulebook, entry)
                except Misfire as misfire:
                    misfires.append((None, misfire))
            for rule, outcome in rulebook.failing(entry):
                if isinstance(outcome, Misfire):
                    misfires.append((rule, outcome))
                elif isinstance(rule, Check):
                    mistakes += _of_check(rule, outcome, entry)
        for mistake in mistakes:
            self.problems += filter(None, [self._blame.problem(mistake, entry, entries)])
        for origin, unfit in rulebook.modifier_mistakes.get(entry.id, ()):
            if isinstance(unfit, Misfire):
                misfires.append((None, unfit))
            else:
                self.problems += filter(None, [self._blame.problem(unfit, entry, entries, origin)])
        for misfired in misfires:
            self._misfired(rulebook, *misfired, entry)
        return not (mistakes or misfires or rulebook.modifier_mistakes.get(entry.id))

    def _of_formulas(self, rulebook: Rulebook) -> Iterator[Problem]:
        """What was found as they were read. A game's formula that only a pack upsets is the pack's fault."""
        library, entries = rulebook.library, rulebook.entries
        for entry, problem in library.problems:
            quoted = () if entry.is_formula else (n.id for n in library.namings if n.formula.entry is entry)
            follows = problem.severity == "warning" and self._blame.unsound & {*map(entries.get, quoted)}
            if follows or not self._is_new(problem):
                continue
            used = (u.entry for rule, uses in library.uses.items() if rule.entry is entry for u in uses)
            documents = (file for each in (entry, *filter(None, used)) for file in each.documents[::-1])
            own = next((file for file in documents if is_packs_own(entries, file)), None)
            if not own or entries.games[entry.game.id].extends or problem.file == own.file:
                yield problem
            elif self._is_new(own):
                message = f"this puts line {problem.line} of {problem.file} in the wrong: {problem.message}"
                key = next((key for key in own.fields if key != "amends"), "amends")
                yield own.problem(problem.rule, (key,), message, problem.help, on_key=True)

    def _missing_tables(self, rulebook: Rulebook) -> Iterator[Problem]:
        library, games = rulebook.library, rulebook.entries.games
        needed = {naming.id for naming in library.namings}
        for id in needed - rulebook.entries.known:
            game, _, kind = id.partition("/")
            if kind.startswith("tables/") and self._is_new(id):
                message, help = f"the rules need {kind}", f"restore catalog/{id}.yaml"
                yield games[game].document.problem("missing-table", (), message, help)

    def _misfired(self, rulebook: Rulebook, rule: Procedure | None, misfire: Misfire, entry: Entry) -> None:
        """Told once for each formula. One that is not the project's own cannot be mended there."""
        if not (formula := misfire.formula):
            return
        about = "its own example" if entry.is_formula else entry.id
        problem = formula.problem(misfire.rule, None, f"for {about}, {misfire}", misfire.help)
        if formula.document.shipped:
            own = next((file for file in entry.documents if not file.shipped), formula.document)
            message = f"{formula.entry.id} cannot be worked out {problem.message}"
            problem = replace(own.problem(misfire.rule, (), message, "check its numbers"), severity="warning")
        elif rule and misfire.rule == "over-limit":
            rulebook.runner.stop(rule)
        # However many formulas pass a limit, it is one rule that takes too long.
        if self._is_new(
            formula.entry.id if misfire.rule == "over-limit" else (formula.document, formula.trail)
        ):
            self.problems.append(problem)


def check_views(views: Views, processes: int, paths: tuple[str, ...] | None = None) -> list[Problem]:
    """Without the packs, with the usual ones, and with each optional one.

    With `paths`, only what could be blamed on those is checked. That finds all their problems, and may find
    some that would be put down to another file's mistake.
    """
    checker, reached = Checker(processes), scope.PackReach()
    for view, games, before in scope.stages(views):
        if paths:
            checker.check(view, games, scope.of_files(view, paths))
        else:
            checker.check(view, games, reached(view, games, before) if before else None)
    return checker.problems
