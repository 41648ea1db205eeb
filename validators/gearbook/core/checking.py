"""Running the checks on resolved entries, and laying each fault at the file that caused it."""

from collections.abc import Callable, Collection, Iterator
from functools import cache, partial

from gearbook.core import examples, references, relations, violations
from gearbook.core.book import Book
from gearbook.core.documents import Document
from gearbook.core.entries import Entries, Entry, Game
from gearbook.core.faults import entries as faults
from gearbook.core.faults import values
from gearbook.core.problems import RULES, Lacks, Problem, Refused, Rule, Trail
from gearbook.core.rulesets import Check, Fault, Ruleset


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

    def __init__(self, ruleset: Callable[[str], Ruleset]) -> None:
        self.ruleset = ruleset
        self.problems: list[Problem] = []
        self._seen: dict[object, Entry] = {}
        self._packs: set[str] = set()
        self._bad_tables: set[Entry] = set()
        self._checks = cache(self._checks_for)

    def _checks_for(self, game: str, kind: str, table: str) -> list[Check]:
        own = self.ruleset(game)
        checks = [*references.rules.checks, *relations.rules.checks, *own.checks]
        checks.append(Check(faults.example_fails, ("examples",), partial(examples.run, own.questions)))
        return [check for check in checks if not check.kinds or kind in check.kinds or table in check.kinds]

    def check(self, entries: Entries) -> None:
        self._packs = {id for id, game in entries.games.items() if game.extends}
        for game in entries.games.values():
            self._check_tables(game, entries)
            for fault in references.dead_links(entries, game.id, ("text",), game.fields.get("text", "")):
                self.problems.append(
                    _problem(game.document, RULES["dead-link"], ("text",), fault.message, fault)
                )
        for entry in sorted(entries.values(), key=lambda entry: (entry.kind != "tables", _depth(entry))):
            if self._packs and entry.kind == "examples" and not entry.game.extends:
                continue
            found = list(_against_schema(entry)) if entry.based_on or len(entry.documents) > 1 else []
            for rule, fault in found:
                self._lay(rule, fault, entry, ())
            table = f"tables/{entry.slug}" if entry.kind == "tables" else ""
            book = Book(entries, entry.game)
            for check in () if found else self._checks(entry.game.base.id, entry.kind, table):
                book.consulted.clear()
                self._run(check, entry, book)

    def _check_tables(self, game: Game, entries: Entries) -> None:
        """A game's Python cannot do without its tables."""
        rules = self.ruleset(game.id)
        for kind in game.schemas if rules.questions or rules.checks else ():
            if kind.startswith("tables/") and not entries.find_id(game.id, [], kind):
                help = f"restore catalog/{game.id}/{kind}.yaml"
                self.problems.append(
                    game.document.problem(faults.missing_table, (), f"the rules need {kind}", help)
                )
                entries.known.add(f"{game.id}/{kind}")

    def _run(self, check: Check, entry: Entry, book: Book) -> None:
        try:
            for fault in check.function(entry, book):
                self._lay(check.rule, fault, entry, book.consulted.values())
        except (Lacks, Refused):
            pass
        except ArithmeticError:
            tables = ", ".join(book.consulted) or "its game's tables"
            fault = Fault(
                (), "the rules cannot be worked out with these numbers", f"look for a 0 here or in {tables}"
            )
            self._lay(values.out_of_range, fault, entry, book.consulted.values())

    def _lay(self, rule: Rule, fault: Fault, entry: Entry, consulted: Collection[Entry]) -> None:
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
