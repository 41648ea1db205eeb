"""Which modifiers an entry's page offers, and what a modifier's own page says of it."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, cached_property
from itertools import islice
from typing import Any
from urllib.parse import quote

from gearbook.core.base.problems import Misfire, Mistake
from gearbook.core.base.references import TAKES
from gearbook.core.formulas.rules import TRUE, WHOLE_ENTRY, Input, Modifier
from gearbook.core.formulas.runner import questions
from gearbook.core.formulas.unknowns import Unknown
from gearbook.core.formulas.values import ABSENT
from gearbook.core.model.entries import Entry, Origin
from gearbook.core.model.games import Game
from gearbook.core.views.modifiers import ModifierApplier
from gearbook.display.entries import WordedView
from gearbook.display.examples import present_input
from gearbook.display.facts import Fact
from gearbook.display.kinds import name_order
from gearbook.display.modifiers import is_for
from gearbook_site.packs.choices import Choices, union

Change = tuple[Fact | None, Fact | None]
"""A stat before and after."""
NUMBERS = [*range(1, 101), 1000, 0, -1]
"""What is tried for a modifier that takes a number, whose `when` may allow only some."""
ANY_TEXT = TAKES["text"][1]


@dataclass(frozen=True)
class Offer:
    """`name` stands for the modifier in a link, and `value` is what it has when it is ticked."""

    modifier: Entry
    name: str
    value: str | None

    @property
    def has_own_controls(self) -> bool:
        """Whether the script draws them once it is ticked, since they depend on the ticks before it."""
        fields = self.modifier.fields
        return isinstance(fields.get("takes"), dict) or bool(fields.get("repeatable"))

    @property
    def query(self) -> str:
        query = f"?with={quote(self.name)}"
        return f"{query}({quote(self.value)})" if self.value else query


def touched(modifier: Entry) -> set[str]:
    """The fields that it may change."""
    keys: set[str] = set()
    for part in ("sets", "becomes", "adds", "removes"):
        for named in modifier.fields.get(part, ()):
            if isinstance(named, dict):
                keys |= named.keys()
            else:
                keys |= {named, named.split(".")[0]}
    return keys


def _numbers_within(limits: dict[str, Any]) -> Iterator[Any]:
    """One of them is allowed, if any number is."""
    least = limits.get("minimum", limits.get("exclusiveMinimum"))
    most = limits.get("maximum", limits.get("exclusiveMaximum"))
    step = limits.get("multipleOf") or 1
    if least is not None:
        yield from (least, (least // step + 1) * step)
    yield from (step, *NUMBERS)
    if most is not None:
        yield from (most, (most // step - 1) * step)
    if least is not None and most is not None:
        yield Fraction(least + most, 2)


def _values_for(input: Input, limits: dict[str, Any]) -> Iterator[str | None]:
    """What is tried for an input, the likeliest first."""
    if "default" in input.fields:
        yield questions.spelling(input.default)
    yield from map(questions.spelling, input.fields.get("examples", ()))
    if "choices" in limits:
        yield from map(questions.spelling, limits["choices"])
    elif input.form != "text":
        yield from map(questions.spelling, _numbers_within(limits))
    if input.optional:
        yield None


class Modifiers:
    """Those of one view."""

    def __init__(self, view: WordedView) -> None:
        self.view, self.entries, self.rulebook = view, view.entries, view.catalog.rulebook
        self.all = self.rulebook.library.modifiers
        self.modifying = ModifierApplier(self.rulebook.runner, self.all)
        self.offers, self._may_help = cache(self._offers), cache(self._helps)

    @cached_property
    def names(self) -> dict[Entry, str]:
        """Its NAME; or `PACK:NAME`, where the game or another pack has a modifier of that NAME."""
        names, taken = {}, set()
        for own in sorted((each.entry for each in self.all.values()), key=lambda own: len(own.game.lineage)):
            names[own] = f"{own.game.id}:{own.slug}" if (own.game.base, own.slug) in taken else own.slug
            taken.add((own.game.base, own.slug))
        return names

    def named(self, entry: Entry, key: str) -> list[Entry]:
        """What an entry `requires` or `excludes`."""
        found = (
            self.entries.find(entry.game_of((key, n)), [] if "/" in name else [entry.kind], name)
            for n, name in enumerate(entry.fields.get(key, ()))
        )
        return [each for each in found if each]

    def _limits(self, entry: Entry, input: Input) -> dict[str, Any] | Unknown:
        return questions.limits_of(self.rulebook.runner, entry.game, input, {}, entry)

    def _values_to_try(self, entry: Entry, modifier: Modifier) -> tuple[list[str | None], str | None]:
        """And, for dice and text, which cannot all be tried, what the reader starts from if none will do."""
        input, takes, dice = modifier.input, modifier.entry.takes, TAKES["dice"][1]
        if not input:
            if takes == "integer":
                return [*map(str, NUMBERS)], None
            return ([], {"dice": dice, "text": ""}[takes]) if takes else ([None], None)
        if isinstance(limits := self._limits(entry, input), Unknown):
            return [None], None
        values = [*_values_for(input, limits)]
        if "choices" in limits or input.form != "text":
            return values, None
        return values, dice if input.shape.get("format") else ""

    def _offer(self, entry: Entry, modifier: Modifier) -> Offer | None:
        own = modifier.entry
        try:
            if not ((run := self.rulebook.runner.run(modifier, entry.game, entry)).unknown or run.value):
                return None
            values, start = self._values_to_try(entry, modifier)
        except Misfire:
            return None
        for value in values:
            if not self.modifying.objection(entry, modifier, value):
                return Offer(own, self.names[own], value)
        if start is None:
            return None
        # The reader is told if their value is refused.
        lenient = replace(modifier, tree=TRUE, code=[], input=None)
        is_ruled_out = self.modifying.objection(entry, lenient, start or ANY_TEXT)
        return None if is_ruled_out else Offer(own, self.names[own], start)

    def _with(self, entry: Entry, offer: Offer) -> Entry:
        """As it was, if it takes the reader's own value to say."""
        place, value = Origin.of(entry.documents[0], ()), ANY_TEXT if offer.value == "" else offer.value
        with suppress(Mistake):
            return self.modifying.applied(entry, self.all[offer.modifier.id], value, place)
        return entry

    def in_words(self, entry: Entry, own: Entry, text: str | None) -> str:
        """A modifier with its value, where a choice goes by its label or its name."""
        modifier, base = self.all.get(own.id), entry.based_on or entry
        if text is None or not (modifier and modifier.input):
            return f"{own.name} {text or ''}".strip()
        input, value = modifier.input, ABSENT
        with suppress(Misfire):
            if not isinstance(limits := self._limits(base, input), Unknown) and "choices" in limits:
                value = questions.read(self.entries.notation(entry.game), input, text, limits)
        if value is not ABSENT:
            text = present_input(self.rulebook, entry.game, input, value).text
        return f"{own.name} {text}"

    def _helps(self, first: Entry, second: Modifier) -> bool:
        """Whether taking one could let an entry take the other."""
        is_read = WHOLE_ENTRY in second.reads or not second.reads.isdisjoint(touched(first))
        return is_read or first in self.named(second.entry, "requires")

    def _offers(self, entry: Entry) -> list[Offer]:
        """Those that it can take as it is, or once it has taken others."""
        waiting, found, states = self.rulebook.modifiers(entry), list[Offer](), [entry]
        for state in states:
            fresh = [offer for each in waiting if (offer := self._offer(state, each))]
            found += fresh
            waiting = [each for each in waiting if all(offer.modifier is not each.entry for offer in fresh)]
            for offer in fresh:
                if any(self._may_help(offer.modifier, each) for each in waiting):
                    states += [self._with(each, offer) for each in dict.fromkeys([state, states[-1]])]
        return sorted(found, key=lambda offer: name_order(offer.modifier))

    def changes(self, modifier: Entry, entry: Entry) -> tuple[Offer, list[Change]] | None:
        """Each stat that it changes, if the entry can take it as it is and the reader need give no text."""
        offer = self._offer(entry, self.all[modifier.id]) if is_for(self.view, modifier, entry) else None
        if not offer or offer.value == "":
            return None
        was, now = self.view.facts(entry), self.view.facts_of_draft(self._with(entry, offer), modifier.id)
        pairs = [(was.get(key), now.get(key)) for key in was | now]
        brief = [pair for pair in pairs if not any(fact and fact.tabular for fact in pair)]
        changes = [(old, new) for old, new in brief if (old and old.raw) != (new and new.raw)]
        return (offer, changes) if changes else None

    def example(self, modifier: Entry) -> Entry | None:
        """Of the first entries that it changes, the one that shows the most."""
        changed = (
            (entry, made[1]) for entry in self.entries.values() if (made := self.changes(modifier, entry))
        )
        shown = {
            entry: sum(1 for old, new in changes if old and new) for entry, changes in islice(changed, 10)
        }
        return max(shown, key=lambda entry: shown[entry], default=None)


def every_modifier(choices: Choices, base: Game) -> list[Entry]:
    """A game's, and those of all its packs."""
    return [
        e for e in choices.entries.values() if e.kind == "modifiers" and e.is_formula and e.game.base is base
    ]


def links_to(
    choices: Choices, modifiers: Callable[[WordedView], Modifiers], modifier: Entry
) -> dict[str, list[tuple[Entry, int, str]]]:
    """What can take it, and what has it: each with the choices in which that is so, and a query."""
    takers, variants = [], []
    family = (entry for entry in choices.entries.values() if entry.game.base is modifier.game.base)
    for entry in sorted(family, key=name_order):
        offered = {
            where: offer.query
            for where, view, there in choices.faces(entry)
            for offer in modifiers(view).offers(there)
            if offer.modifier.id == modifier.id
        }
        has = choices.where(
            entry, lambda _, there: any(each.id == modifier.id for each, _ in there.modifiers)
        )
        if offered:
            takers.append((entry, union(offered), next(iter(offered.values()))))
        if has:
            variants.append((entry, has, ""))
    return {"What can take it": takers, "Variants that have it": variants}
