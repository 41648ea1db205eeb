"""Running every check on one view of the catalog: the built-in ones, a game's own, and the examples."""

from collections.abc import Collection, Iterator, Set
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice

from gearbook.core.base.parallel import parallel_map
from gearbook.core.base.problems import MAX_PROBLEMS, Lacks, Misfire, Mistake, Problem
from gearbook.core.base.words import shown
from gearbook.core.checks import (
    containers,
    kind_names,
    maximums,
    names,
    near_edits,
    references,
    relations,
    roll_tables,
    scope,
)
from gearbook.core.checks.blame import Blame, is_packs_own
from gearbook.core.checks.formulas import examples, modifiers, questions, stat_notes
from gearbook.core.checks.tally import Skipped, Tally, Tried, skipped
from gearbook.core.formulas.rulebook import Doubt, Rulebook
from gearbook.core.formulas.rules import Check, Modifier, Procedure, Question
from gearbook.core.formulas.runner.run import Run
from gearbook.core.formulas.unknowns import Unknown
from gearbook.core.model.entries import Entry, Origin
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


@dataclass
class Findings:
    """What comes of one entry, before any of it is laid at a file."""

    entry: Entry
    checks: tuple[str, ...] = ()
    mistakes: list[Mistake] = field(default_factory=list)
    misfires: list[tuple[Procedure | None, Misfire]] = field(default_factory=list)
    undecided: dict[str, Skipped] = field(default_factory=dict)

    def add(self, check: str, outcome: Mistake | Unknown | None) -> None:
        """One that a mistake elsewhere stopped is not undecided: it waits for that to be mended."""
        if check not in self.checks:
            self.checks += (check,)
        if isinstance(outcome, Mistake):
            self.mistakes.append(outcome)
        elif outcome and outcome.cause != "mistake":
            self.undecided.setdefault(check, skipped(check.rpartition("/")[2], self.entry, outcome))


def _findings(rulebook: Rulebook, entry: Entry) -> Findings:
    entries, found = rulebook.entries, Findings(entry, rulebook.checks(entry))
    if mistakes := _against_schema(entry):
        return Findings(entry, mistakes=mistakes)
    for outcome in maximums.outcomes(entry, entries):
        found.add(maximums.RULE, outcome)
    checks = (*BUILT_IN, *references.OF_REFERENCES) if entries.references(entry) else BUILT_IN
    for check in checks:
        try:  # noqa: SIM105 (this is the innermost loop of a load)
            found.mistakes += islice(check(entry, entries), MAX_PROBLEMS + 1)
        except Lacks:
            pass
    if entry.kind == "derived" and entry.is_formula:
        found.mistakes += stat_notes.of_derived(rulebook.library, entry)
    try:
        with suppress(Lacks):
            if entry.kind == "examples":
                found.add("example-fails", None)
                found.mistakes += examples.worked(rulebook, entry)
            elif entries.references(entry):
                found.mistakes += containers.lighter_than_contents(rulebook, entry)
    except Misfire as misfire:
        found.misfires.append((None, misfire))
    for rule, run in rulebook.outcomes(entry):
        if isinstance(run, Misfire):
            found.misfires.append((rule, run))
        elif isinstance(rule, Check) and run.unknown:
            found.add(rule.entry.id, run.result_for(entry))
        elif isinstance(rule, Check):
            found.mistakes += _of_check(rule, run, entry)
    return found


class Checker:
    """Give it the catalog without its packs first. What it meets again with them is told only once."""

    def __init__(self, processes: int) -> None:
        self.processes = processes
        self.problems: list[Problem] = []
        self.tally = Tally()
        self._checks: dict[str, Check] = {}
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
        self.problems += kind_names.problems(rulebook)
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
        results = parallel_map(
            partial(self._check_entry, rulebook),
            waiting,
            self.processes,
            pack=lambda result: result if result[0] else None,
            unpack=lambda _, result: result,
        )
        optional_pack = next((game.id for game in games if game.optional), None)
        for entry, (_, tried) in zip(waiting, results, strict=True):
            if question := rulebook.library.questions.get(entry.id):
                tried = self._try_question(rulebook, question, games)
            self.tally.add(entry.id, tried, optional_pack)
        self.problems += self._of_formulas(rulebook)
        for rule in rulebook.library.kinds:
            if isinstance(rule, Check) and rule.entry.id in chosen:
                self._checks[rule.entry.id] = rule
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

    def _check_entry(self, rulebook: Rulebook, entry: Entry) -> tuple[bool, Tried]:
        """Whether it has no problem, and what was tried."""
        entries, found = rulebook.entries, _findings(rulebook, entry)
        placed: list[tuple[Origin | None, Mistake]] = [(None, mistake) for mistake in found.mistakes]
        for origin, unfit in rulebook.modifier_mistakes.get(entry.id, ()):
            if isinstance(unfit, Doubt):
                found.add("unfit-modifier", unfit.unknown)
            elif isinstance(unfit, Misfire):
                found.misfires.append((None, unfit))
            else:
                placed.append((origin, unfit))
        for place, mistake in placed:
            self.problems += filter(None, [self._blame.problem(mistake, entry, entries, place)])
        for misfired in found.misfires:
            self._misfired(rulebook, *misfired, entry)
        return not (placed or found.misfires), Tried(found.checks, tuple(found.undecided.items()))

    def _try_question(self, rulebook: Rulebook, question: Question, games: Collection[Game]) -> Tried:
        entry = question.entry
        is_upset = any(each.game.base is entry.game.base for each in self._blame.unsound)
        if is_upset or not questions.can_be_tried(question):
            return Tried(())
        trials = questions.Trials(rulebook.runner, question).run()
        for misfire, values in trials.misfires:
            formula = misfire.formula
            if not formula or {entry.id, (formula.document, formula.trail)} & self._told:
                continue
            message = f"asked with {shown(questions.in_words(values) or 'no inputs', 200)}, {misfire}"
            problem = formula.problem(misfire.rule, None, message, f"{misfire.help}; or narrow that input")
            if formula.document.shipped:
                own = next((game.document for game in games if not game.document.shipped), formula.document)
                problem = own.problem(
                    misfire.rule, (), f"when {question.id} is {message}", "check its tables"
                )
            if self._is_new(("trial", formula.document, formula.trail)):
                self.problems.append(replace(problem, severity="warning"))
        lacks = [
            f"{unknown}, when asked with {questions.in_words(values)}" if values else str(unknown)
            for unknown, values in trials.unknowns
            if unknown.cause == "absent"
        ]
        undecided = Skipped("failing-formula", entry.id, entry.documents[0].file, tuple(lacks))
        return Tried(("failing-formula",), (("failing-formula", undecided),) if lacks else ())

    def never_decided(self) -> Iterator[Problem]:
        """A check with another problem is left alone, since that is most likely why."""
        troubled = {problem.file for problem in self.problems}
        for id, undecided in self.tally.never_decided().items():
            if not (check := self._checks.get(id)) or check.entry.fields.keys() & {"fails", "passes"}:
                continue
            key = "when" if "when" in check.entry.fields else "name"
            file = check.entry.set_by[key]
            if not file.shipped and file.file not in troubled:
                tried = f"any of the {len(undecided):,} entries" if undecided[1:] else "the one entry"
                example = f"{undecided[0].entry}, {' and '.join(undecided[0].lacks[:3])}"
                message = f"this check could not be decided for {tried} that it is for; for {example}"
                help = "allow for that with `known(…)` or `default(…)`, fill the values in, or add a `fails`"
                yield file.problem("undecided-check", (key,), message, help)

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


def check_views(
    views: Views, processes: int, paths: tuple[str, ...] | None = None
) -> tuple[list[Problem], Tally]:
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
    return [*checker.problems, *checker.never_decided()], checker.tally
