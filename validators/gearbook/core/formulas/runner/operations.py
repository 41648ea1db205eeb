"""Running a rule's tree, which is first made into closures. `operations.js` is the browser's twin."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any

from gearbook.core.base.amounts import format_amount
from gearbook.core.base.dice import Dice
from gearbook.core.base.problems import Lacks, Malformed, Misfire, over_limit
from gearbook.core.base.words import capitalised, shown
from gearbook.core.formulas import functions
from gearbook.core.formulas.functions import items, limited, number, whole
from gearbook.core.formulas.rules import TRUE, Formula, Tree
from gearbook.core.formulas.runner import logic
from gearbook.core.formulas.runner.logic import Items, past_unknown
from gearbook.core.formulas.runner.run import Code, Run
from gearbook.core.formulas.unknowns import Unknown, caught, lacking, operate, truth
from gearbook.core.formulas.values import Record, Ref, mismatch, size, to_text

CALLS = functions.FUNCTIONS | functions.OPERATORS
MEMBERSHIPS = ("has", "in", "not in")
UNKNOWN_WORD = "unknown"
NO_KEYS = frozenset[str]()
NO_FIRST = lacking("a list that it needs is empty")
BROKEN_RULE = lacking("a rule that this needs has a mistake; run `gearbook check`", cause="mistake")


def compiled(tree: Tree) -> Code:
    return OPERATIONS[tree[0]](*tree[1:])


def _of_codes(make: Callable[..., Code]) -> Callable[..., Code]:
    return lambda *trees: make(*map(compiled, trees))


def _known(values: Iterable[Any]) -> list[Any] | Unknown:
    """All of them, or else the first that is unknown."""
    found = []
    for value in values:
        if type(value) is Unknown:
            return value.bare
        found.append(value)
    return found


def _strict(function: Callable[..., Any]) -> Callable[..., Code]:
    """An operation that needs all its values. `function` takes the run, and then those."""

    def make(*trees: Tree) -> Code:
        codes = [*map(compiled, trees)]

        def strict(run: Run) -> Any:
            values = []
            for code in codes:
                if type(value := code(run)) is Unknown:
                    return value.bare
                values.append(value)
            try:
                return function(run, *values)
            except Lacks as lacks:
                return caught(lacks)

        return strict

    return make


def _formula(tree: Tree, formula: Formula) -> Code:
    code = compiled(tree)

    def located(run: Run) -> Any:
        try:
            return code(run)
        except RecursionError:
            misfire = over_limit("parts that rest on each other")
        except Misfire as error:
            misfire = error
        misfire.formula = misfire.formula or formula
        raise misfire

    return located


def _input(name: str) -> Code:
    unasked = lacking(f"it needs `{name}`", cause="input")
    return lambda run: run.slot(name) if name in run.slots else unasked


def _part(slot: str) -> Code:
    def read(run: Run) -> Any:
        if not run.trace:  # nothing is house then
            if slot not in run.slots:
                run.slots[slot] = run.parts[slot](run)
            return run.slots[slot]
        if slot not in run.slots:
            run.put(slot, *run.apart(run.parts[slot]))
        return run.slot(slot)

    return read


def _forget(slots: list[str], tree: Tree) -> Code:
    code = compiled(tree)
    if not slots:
        return code

    def afresh(run: Run) -> Any:
        for slot in slots:
            run.slots.pop(slot, None)
        return code(run)

    return afresh


def _get(tree: Tree, key: str) -> Code:
    if tree[0] == "entry":
        return lambda run: run.world.get(run, run.entry, key)  # type: ignore[arg-type]
    code = compiled(tree)

    def get(run: Run) -> Any:
        if run.trace:
            # A cell of the authors' table is their number, whatever chose its row.
            holder, is_house = run.apart(code)
            is_worked_out = type(holder) is not Ref and not (type(holder) is Record and holder.owner)
            run.house = run.house or (is_house and is_worked_out)
        elif type(holder := code(run)) is Record and key in holder.values:
            return holder.values[key]
        return run.get(holder, key)

    return get


def _index(run: Run, holder: Any, place: Any) -> Any:
    if isinstance(place, str | Dice) and not isinstance(holder, list):
        return run.get(holder, str(place))
    if not isinstance(holder, list):
        raise mismatch("{} has no numbered items", "use `[0]` on a list", holder)
    if not -len(holder) <= whole(place) < len(holder):
        return lacking("a list that it needs is too short")
    return holder[place]


def _apply(run: Run, name: str, values: Iterable[Any]) -> Any:
    """Besides its place in the tree, a call costs the size of each list and text that it takes or makes."""
    try:
        result = CALLS[name](*values)
    except Lacks as lacks:
        return caught(lacks)
    for value in (*values, result):
        if (sort := type(value)) is list or sort is Record or (sort is str and len(value) > 99):
            run.spend(size(value) - 1)
    return result


def _membership(name: str, first: Code, second: Code) -> Code:
    """That a list has an entry rests on a house value only if a pack put that entry there."""

    def membership(run: Run) -> Any:
        one = run.apart(first)
        other = run.apart(
            partial(past_unknown, second, unknown=one[0]) if type(one[0]) is Unknown else second
        )
        (holder, is_house), (item, is_house_item) = (one, other) if name == "has" else (other, one)
        if run.trace and type(holder) is list and all(type(each) is Ref and each.owner for each in holder):
            is_house = any(run.trace.is_house(each.owner, each.trail) for each in holder if each == item)
        run.house = run.house or is_house or is_house_item
        if type(holder) is Unknown or type(item) is Unknown:
            return operate(name, one[0], other[0])
        return _apply(run, name, (one[0], other[0]))

    return membership


def _call(name: str, *trees: Tree) -> Code:
    if len(trees) != 2:
        return _strict(lambda run, *values: _apply(run, name, values))(*trees)
    first, second = map(compiled, trees)
    if name in MEMBERSHIPS:
        return _membership(name, first, second)

    def call_with_two(run: Run) -> Any:
        if type(one := first(run)) is Unknown:
            return operate(name, one, past_unknown(second, run, one))
        if type(other := second(run)) is Unknown:
            return operate(name, one, other)
        return _apply(run, name, (one, other))

    return call_with_two


def _chain(signs: list[str], *trees: Tree) -> Code:
    """`least <= ap <= most`"""
    first, *rest = map(compiled, trees)

    def links(run: Run) -> Iterator[Any]:
        other = first(run)
        for sign, code in zip(signs, rest, strict=True):
            one = other
            other = past_unknown(code, run, one) if type(one) is Unknown else code(run)
            is_known = type(one) is not Unknown and type(other) is not Unknown
            yield _apply(run, sign, (one, other)) if is_known else operate(sign, one, other)

    return lambda run: logic.quantified(links(run), stops_at=False)


def _loop(body: Tree, loops: list[list[Any]], weight: int, idle: bool | None = None) -> Items:
    """A loop is `[slot, list, condition]`. Beside its item, it keeps the list and its place in that.

    Where a value that is `idle` makes no difference, as a no makes none to `any`, nor does its condition.
    """
    if not loops:
        code = compiled(body)
        return lambda run: iter((code(run),))
    (slot, source, condition), *rest = loops
    listed, where = _strict(lambda run, value: items(value))(source), f"{slot} in"
    takes_all, holds_for, inner = condition is TRUE, compiled(condition), _loop(body, rest, weight, idle)

    def is_idle(run: Run) -> bool:
        return all(truth(value) is idle for value in inner(run))

    def values(run: Run) -> Iterator[Any]:
        every, is_house = run.apart(listed)
        run.house = run.house or is_house
        if type(every) is Unknown:
            yield every
            return
        for place, item in enumerate(every):
            run.spend(weight)
            run.put(slot, item, is_house)
            run.slots[where] = every, place
            holds = takes_all or truth(holds_for(run))
            if holds is True:
                yield from inner(run)
            elif holds is not False and (idle is None or past_unknown(is_idle, run, holds) is not True):
                yield holds

    return values


def _made(run: Run, value: Any) -> Any:
    run.spend(cost := size(value))
    return value if cost < 100 else limited(value)


def _for(body: Tree, loops: list[list[Any]], weight: int) -> Code:
    values = _loop(body, loops, weight)
    return lambda run: _made(run, _known(values(run)))


def _quantifier(stops_at: bool) -> Callable[[Tree], Code]:
    def make(tree: Tree) -> Code:
        if tree[0] == "for":
            values = _loop(*tree[1:], idle=not stops_at)  # type: ignore[misc]
            return lambda run: logic.quantified(values(run), stops_at)
        if tree[0] == "list":
            codes = [*map(compiled, tree[1:])]
            return lambda run: logic.quantified((code(run) for code in codes), stops_at)
        return _strict(lambda run, value: logic.quantified(_made(run, items(value)), stops_at))(tree)

    return make


def _first(tree: Tree) -> Code:
    """A loop ends at its first value, so it does not matter what is unknown of later items."""
    if tree[0] == "for":
        values = _loop(*tree[1:])
        return lambda run: value.bare if type(value := next(values(run), NO_FIRST)) is Unknown else value
    return _strict(lambda run, value: next(iter(items(value)), NO_FIRST))(tree)


def _if(condition: Tree, then: Tree, otherwise: Tree) -> Code:
    if condition is TRUE:
        return compiled(then)
    return logic.choice(compiled(condition), compiled(then), compiled(otherwise))


def _verdict(condition: Tree, cases: list[list[Tree]]) -> Code:
    return logic.verdict(compiled(condition), [(compiled(when), compiled(then)) for when, then in cases])


def _do(*trees: Tree) -> Code:
    """Steps, and then a value. A step that gives an unknown, as a refusal does, ends it."""
    *steps, last = map(compiled, trees)

    def do(run: Run) -> Any:
        for step in steps:
            if type(outcome := run.apart(step)[0]) is Unknown:
                return outcome.bare
        return last(run)

    return do


def _as_number(code: Code) -> Code:
    return lambda run: value if (value := code(run)) is None or type(value) is Unknown else number(value)


def _as_amount(run: Run, value: Any, measure: str) -> Any:
    """A text that is compared with an amount. One that is none stays a text."""
    with suppress(Malformed):
        return run.world.notation(run.game).amount(value, measure).value if type(value) is str else value
    return value


def _format_amount(run: Run, value: Any, measure: str) -> str:
    return format_amount(number(value), run.world.notation(run.game).units[measure])


def _blank(code: Code) -> Code:
    """What stands in a sentence's braces never changes a result."""

    def blank(run: Run) -> Any:
        try:
            value = code(run)
        except Misfire as misfire:
            if run.left < 0:
                raise
            run.misfire = run.misfire or misfire
            return UNKNOWN_WORD
        return UNKNOWN_WORD if type(value) is Unknown else value

    return blank


def _sentence(*trees: Tree) -> Code:
    codes = [*map(compiled, trees)]

    def sentence(run: Run) -> Any:
        words, are_house = [], []
        for code in codes:
            value, is_house = run.apart(code)
            if type(value) is Unknown:
                return value.bare
            words.append(to_text(value))
            are_house.append(is_house)
        if run.trace:
            run.trace.note_sentence([*zip(words, are_house, strict=True)])
            run.house = run.house or any(are_house)
        return _made(run, "".join(words))

    return sentence


def _record(trees: dict[str, Tree]) -> Code:
    codes = {key: compiled(tree) for key, tree in trees.items()}

    def record(run: Run) -> Any:
        values, house = {}, NO_KEYS
        for key, code in codes.items():
            value, is_house = run.apart(code)
            if type(value) is Unknown:
                return value.bare
            values[key] = value
            if is_house:
                house |= {key}
        return Record(values, size([*values.values()]), house=house)

    return record


def _row(rows: Tree, table: str, trees: dict[str, Tree]) -> Code:
    def row(run: Run, rows: Any, *values: Any) -> Any:
        every, wanted = items(rows), dict(zip(trees, values, strict=True))
        run.spend(len(every) * size([*values]))
        found = (each for each in every if type(each) is Record and wanted.items() <= each.values.items())
        if not (first := next(found, None)):
            cells = " and ".join(f"{key} {shown(to_text(value))}" for key, value in wanted.items())
            return lacking(f"the table `{table}` has no row for {cells}")
        dice = [key for key in wanted if Dice in (type(wanted[key]), type(first.values[key]))]
        if not dice:
            return first
        # Of two rows for the same dice, the one that writes them the same way.
        alike = (each for each in (first, *found) if all(str(each.values[k]) == str(wanted[k]) for k in dice))
        return next(alike, first)

    return _strict(row)(rows, *trees.values())


def _ask(id: str, trees: dict[str, Tree]) -> Code:
    codes = {key: compiled(tree) for key, tree in trees.items()}

    def ask(run: Run) -> Any:
        given, house = {}, set()
        for key, code in codes.items():
            given[key], is_house = run.apart(code)
            if is_house:
                house.add(key)
        return run.world.ask(run, id, given, house)

    return ask


def _column(run: Run, rows: Any, key: str) -> list[Any]:
    run.spend(size(rows))
    return [run.get(row, key) for row in items(rows) if type(row) is Record and key in row.values]


def _sorted(run: Run, list: Any, by: Any, reverse: Any) -> Any:
    every = _made(run, items(list))
    values = every if by is None else _known(_index(run, item, by) for item in every)
    if isinstance(values, Unknown):
        return values
    keys = functions.order_keys(values)
    return [every[place] for place in sorted(range(len(keys)), key=keys.__getitem__, reverse=bool(reverse))]


def _earlier(run: Run, slot: str) -> Any:
    every, place = run.slots[f"{slot} in"]
    run.spend(place)
    return every[:place]


def _place(code: Code, otherwise: Code) -> Code:
    """Where a value is typed in the entry in hand, if it knows; a run may serve others with those fields."""

    def place(run: Run) -> Any:
        if isinstance(value := code(run), Record | Ref) and value.owner and run.entry:
            key = str(value.trail[0])
            if value.owner.fields.get(key) == run.entry.fields.get(key):
                return list(value.trail)
        return [] if type(found := otherwise(run)) is Unknown else found

    return place


OPERATIONS: dict[str, Callable[..., Code]] = {
    "formula": _formula,
    "broken": lambda: lambda run: BROKEN_RULE,
    "value": lambda value: lambda run: value,
    "entry": lambda: lambda run: run.entry and Ref(run.entry),
    "input": _input,
    "item": lambda slot: lambda run: run.slot(slot),
    "part": _part,
    "forget": _forget,
    "get": _get,
    "index": _strict(_index),
    "call": _call,
    "chain": _chain,
    "list": _strict(lambda run, *values: _made(run, [*values])),
    "record": _record,
    "for": _for,
    "any": _quantifier(stops_at=True),
    "all": _quantifier(stops_at=False),
    "first": _first,
    "if": _if,
    "and": _of_codes(logic.both),
    "or": _of_codes(logic.either),
    "not": _of_codes(logic.negation),
    "decided": _of_codes(logic.decided),
    "default": _of_codes(logic.default),
    "verdict": _verdict,
    "findings": lambda body, loops, weight: logic.findings(_loop(body, loops, weight, idle=False)),
    "as number": _of_codes(_as_number),
    "as amount": _strict(_as_amount),
    "named": lambda id: lambda run: run.world.named(run, id),
    "entries": lambda kind: lambda run: run.world.of_kind(run, kind),
    "total": lambda key, exact: lambda run: run.world.total(run, key, exact),
    "row": _row,
    "column": _strict(_column),
    "ask": _ask,
    "sorted": _strict(_sorted),
    "rolls": _strict(lambda run, *values: functions.rolls(run.spend, *values)),
    "earlier": lambda slot: lambda run: _earlier(run, slot),
    "position": lambda slot: lambda run: run.slots[f"{slot} in"][1],
    "place": _of_codes(_place),
    "within": _strict(lambda run, place, step: place and [*place, step]),
    "amount": _strict(_format_amount),
    "blank": _of_codes(_blank),
    "sentence": _sentence,
    "do": _do,
    "say": _strict(lambda run, text: run.steps.append(capitalised(text))),
    "ruling": lambda id: lambda run: run.rulings.append(id),
    "refuse": _strict(lambda run, reason: lacking(reason, cause="refusal")),
}
