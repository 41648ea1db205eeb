"""Running the checks on resolved entries, and laying each fault at the file that caused it."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import partial

from gearbook.core import examples, references, relations, violations
from gearbook.core.book import Book
from gearbook.core.documents import Document
from gearbook.core.entries import Entry
from gearbook.core.faults import entries as faults
from gearbook.core.faults import files
from gearbook.core.formulas.rulebook import Rulebook
from gearbook.core.formulas.rules import Check, Procedure
from gearbook.core.formulas.values import Misfire
from gearbook.core.problems import RULES, Lacks, Problem, Rule, Trail
from gearbook.core.rulesets import BuiltIn, Fault
from gearbook.core.sharing import shared


def _depth(entry: Entry) -> int:
    depth = 0
    while entry.based_on and depth < 100:
        entry, depth = entry.based_on, depth + 1
    return depth


def _against_schema(entry: Entry) -> Iterator[tuple[Rule, Fault]]:
    """Each file has been checked alone; an entry made of several is checked again as a whole."""
    if not entry.faulty:
        schema = entry.schema.partial if entry.fields.get("incomplete") else entry.schema.complete
        for each in violations.find(entry.fields, schema, entry.schema.shape, set()):
            yield each.rule, Fault(each.trail, each.message, each.help, each.deciders)


class Checker:
    """Checks a catalog without its packs and then with them, bases before their variants.

    So a fault is first met in the file that has it. Met again through inheritance or under a pack, it is
    dropped; met only then, it belongs to the variant or the amendment.
    """

    def __init__(self, processes: int) -> None:
        self.processes = processes
        self._met = 0
        self.problems: list[Problem] = []
        self._seen: dict[object, Entry] = {}
        self._packs: set[str] = set()
        self._bad_tables: set[Entry] = set()
        self._told: set[object] = set()

    def check(self, rulebook: Rulebook) -> None:
        entries = rulebook.entries
        self._packs = {id for id, game in entries.games.items() if game.extends}
        self._check_formulas(rulebook)
        for game in entries.games.values():
            for fault in references.dead_links(entries, game.id, ("text",), game.fields.get("text", "")):
                self.problems.append(
                    _problem(game.document, RULES["dead-link"], ("text",), fault.message, fault)
                )
        built_in = [*references.rules.checks, *relations.rules.checks]
        built_in.append(BuiltIn(faults.example_fails, ("examples",), partial(examples.worked, rulebook)))
        waiting = (e for e in entries.values() if not self._packs or e.kind != "examples" or e.game.extends)
        ordered = sorted(waiting, key=lambda entry: (entry.kind != "tables", _depth(entry)))
        run = partial(self._is_sound, rulebook, built_in)
        shared(run, ordered, self.processes, lambda sound: sound or None, lambda *_: True)
        for check in rulebook.library.kinds:
            if isinstance(check, Check):
                self._try_examples(rulebook, check)

    def _check_formulas(self, rulebook: Rulebook) -> None:
        """What was found as they were read. A game's formula that only a pack upsets is the pack's fault."""
        library, entries = rulebook.library, rulebook.entries
        for entry, problem in library.problems:
            if problem not in self._told:
                self._told.add(problem)
                used = (u.entry for rule, uses in library.uses.items() if rule.entry is entry for u in uses)
                documents = [file for each in (entry, *filter(None, used)) for file in each.documents[::-1]]
                own = next((d for d in documents if self._packs and self._can_be_at_fault(d)), None)
                if own and problem.file.split("/")[1] not in self._packs:
                    if own in self._told:
                        continue
                    self._told.add(own)
                    message = (
                        f"this puts line {problem.line} of {problem.file} in the wrong: {problem.message}"
                    )
                    key = next((key for key in own.fields if key != "amends"), "amends")
                    problem = own.problem(RULES[problem.rule], (key,), message, problem.help, on_key=True)
                self.problems.append(problem)
        needed = {naming.id for naming in library.namings}
        needed |= {
            f"{id}/{kind}"
            for id, game in entries.games.items()
            if library.borrowed_by(game)
            for kind in game.schemas
        }
        for id in {id for id in needed if "/tables/" in id} - entries.known:
            game, _, kind = id.partition("/")
            if id not in self._told:
                self._told.add(id)
                message, help = f"the rules need {kind}", f"restore catalog/{id}.yaml"
                self.problems.append(
                    entries.games[game].document.problem(faults.missing_table, (), message, help)
                )

    def _is_sound(self, rulebook: Rulebook, built_in: list[BuiltIn], entry: Entry) -> bool:
        before = self._met
        for rule, fault in _against_schema(entry) if entry.based_on or len(entry.documents) > 1 else ():
            self._lay(rule, fault, entry, ())
        if self._met == before:
            self._run(rulebook, built_in, entry)
        return self._met == before

    def _run(self, rulebook: Rulebook, built_in: list[BuiltIn], entry: Entry) -> None:
        book, kind = Book(rulebook.entries), entry.kind
        for check in built_in:
            if not check.kinds or kind in check.kinds:
                book.consulted.clear()
                try:
                    for fault in check.function(entry, book):
                        self._lay(check.rule, fault, entry, book.consulted.values())
                except Lacks:
                    pass
                except Misfire as misfire:
                    self._misfired(rulebook, None, misfire, entry)
        for rule, run in rulebook.findings(entry):
            if isinstance(run, Misfire):
                self._misfired(rulebook, rule, run, entry)
            elif isinstance(rule, Check):
                for found in (each.values for each in run.value):
                    also = rule.entry.fields.get("also", ())
                    at = (
                        found["at"]
                        or [key for key in (*sorted(rule.reads), "name") if key in entry.fields][:1]
                    )
                    fault = Fault(tuple(at), found["message"], found["help"], also)
                    self._lay(rule.rule, fault, entry, [*run.consulted.values(), rule.entry])

    def _try_examples(self, rulebook: Rulebook, check: Check) -> None:
        """A game's own run without its packs, as its worked examples do."""
        set_by = check.entry.set_by
        keys: list[str] = [key for key in ("fails", "passes") if key in set_by]
        keys = [key for key in keys if not self._packs or set_by[key].game in self._packs]
        keys = [key for key in keys if not set_by[key].shipped]
        try:
            self.problems += examples.of_check(rulebook, check, keys, self._bad_tables)
        except Misfire as misfire:
            self._misfired(rulebook, check, misfire, check.entry)

    def _misfired(self, rulebook: Rulebook, rule: Procedure | None, misfire: Misfire, entry: Entry) -> None:
        """Told once for each formula. One that is not the project's own cannot be mended there."""
        self._met += 1
        if not (formula := misfire.formula) or formula.entry.borrowed:
            return
        about = "its own example" if entry.is_formula else entry.id
        problem = formula.problem(misfire.rule, None, f"for {about}, {misfire}", misfire.help)
        if formula.document.shipped:
            own = next((file for file in entry.documents if not file.shipped), formula.document)
            message = f"{formula.entry.id} cannot be worked out {problem.message}"
            problem = own.problem(replace(misfire.rule, severity="warning"), (), message, "check its numbers")
        elif rule and misfire.rule is files.over_limit:
            rulebook.runner.stop(rule)
        # However many formulas pass a limit, it is one rule that takes too long.
        place = formula.entry.id if misfire.rule is files.over_limit else (formula.document, formula.trail)
        if place not in self._told:
            self._told.add(place)
            self.problems.append(problem)

    def _lay(self, rule: Rule, fault: Fault, entry: Entry, consulted: Collection[Entry]) -> None:
        self._met += 1
        trail = (fault.at,) if isinstance(fault.at, str) else fault.at
        document = entry.documents[-1]
        if any(other in self._bad_tables and other is not entry for other in consulted):
            return
        if entry.kind == "tables" and rule.severity == "error":
            self._bad_tables.add(entry)
        setter = entry.set_by.get(str(trail[0])) if trail else None
        identity = (rule.name, setter or fault.message, trail, fault.quote)
        kin = (entry, entry.based_on or entry)
        met = any(self._seen.get((each.id, identity), entry) is not entry for each in kin)
        self._seen.setdefault((entry.id, identity), entry)
        if met:
            return
        if setter in entry.documents and not any(entry.set_by.get(key) is document for key in fault.also):
            document = setter
        elif setter and setter is not document:
            trail = (
                next((key for key in (*fault.also, "based_on", "amends") if key in document.fields), "name"),
            )
        message = fault.message
        if self._packs and not self._can_be_at_fault(document):
            fields = [(entry.set_by[key], key) for key in (*trail[:1], *fault.also) if key in entry.set_by]
            files = [(each, "amends") for other in (*consulted, entry) for each in other.documents]
            for cause, key in fields + files:
                if self._can_be_at_fault(cause):
                    document, trail, message = cause, (key,), f"this puts {entry.id} in the wrong: {message}"
                    break
        self.problems.append(_problem(document, rule, trail, message, fault))

    def _can_be_at_fault(self, document: Document) -> bool:
        """What was sound without packs, or as shipped, can only be broken by a pack of the project."""
        return document.game in self._packs and not document.shipped


def _problem(document: Document, rule: Rule, trail: Trail, message: str, fault: Fault) -> Problem:
    at = document.source.text.find(fault.quote, *document.root.at(trail).span) if fault.quote else -1
    if at >= 0:
        return document.source.problem(rule, (at, at + len(fault.quote)), message, fault.help)
    return document.problem(rule, trail, message, fault.help)
