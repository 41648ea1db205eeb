"""Running a rule's tree, which is first made into closures. `operations.js` is the browser's twin."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from gearbook.core.base.amounts import format_amount
from gearbook.core.base.problems import Lacks, Misfire, over_limit
from gearbook.core.base.words import capitalised, shown
from gearbook.core.formulas import functions
from gearbook.core.formulas.functions import items, limited, number, whole
from gearbook.core.formulas.rules import TRUE, Formula, Tree
from gearbook.core.formulas.runner.run import Code, Run
from gearbook.core.formulas.values import Record, Ref, Refusal, Unasked, mismatch, size, to_text

CALLS = functions.FUNCTIONS | functions.OPERATORS


def compiled(tree: Tree) -> Code:
    return OPERATIONS[tree[0]](*tree[1:])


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


def _broken(run: Run) -> Any:
    raise Lacks("a rule that this needs has a mistake; run `gearbook check`", broken=True)


def _input(name: str) -> Code:
    def read(run: Run) -> Any:
        if name not in run.slots:
            raise Unasked(f"it needs `{name}`")
        return run.slots[name]

    return read


def _part(slot: str) -> Code:
    def read(run: Run) -> Any:
        if slot not in run.slots:
            try:
                run.slots[slot] = run.parts[slot](run)
            except Lacks as lack:
                run.slots[slot] = lack
        if isinstance(value := run.slots[slot], Lacks):
            raise value
        return value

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
        if type(holder := code(run)) is Record and key in holder.values and run.trace is None:
            return holder.values[key]
        return run.get(holder, key)

    return get


def _index(run: Run, holder: Any, place: Any) -> Any:
    if isinstance(place, str) and not isinstance(holder, list):
        return run.get(holder, place)
    if not isinstance(holder, list):
        raise mismatch("{} has no numbered items", "use `[0]` on a list", holder)
    if not -len(holder) <= whole(place) < len(holder):
        raise Lacks("a list that it needs is too short")
    return holder[place]


def _call(name: str, *trees: Tree) -> Code:
    """Besides its place in the tree, a call costs the size of each list and text that it takes or makes."""
    function, codes = CALLS[name], [*map(compiled, trees)]

    def call(run: Run) -> Any:
        values = [code(run) for code in codes]
        result = function(*values)
        for value in (*values, result):
            if (sort := type(value)) is list or sort is Record or (sort is str and len(value) > 99):
                run.spend(size(value) - 1)
        return result

    if len(codes) != 2:
        return call
    first, second = codes

    def call_with_two(run: Run) -> Any:
        one, other = first(run), second(run)
        result = function(one, other)
        for value in (one, other, result):
            if (sort := type(value)) is list or sort is Record or (sort is str and len(value) > 99):
                run.spend(size(value) - 1)
        return result

    return call_with_two


def _chain(signs: list[str], *trees: Tree) -> Code:
    """`least <= ap <= most`"""
    first, *rest = map(compiled, trees)

    def chain(run: Run) -> bool:
        other = first(run)
        for sign, code in zip(signs, rest, strict=True):
            one, other = other, code(run)
            run.spend(size(one) + size(other) - 2)
            if not CALLS[sign](one, other):
                return False
        return True

    return chain


def _with_run(function: Callable[..., Any]) -> Callable[..., Code]:
    def make(*trees: Tree) -> Code:
        codes = [*map(compiled, trees)]
        return lambda run: function(run, *[code(run) for code in codes])

    return make


def _loop(body: Tree, loops: list[list[Any]], weight: int) -> Callable[[Run], Iterator[Any]]:
    """A loop is `[slot, list, condition]`. Beside its item, it keeps the list and its place in that."""
    (slot, source, condition), *rest = loops
    listed, holds, where = compiled(source), condition is not TRUE and compiled(condition), f"{slot} in"
    inner, code = _loop(body, rest, weight) if rest else None, _broken if rest else compiled(body)

    def values(run: Run) -> Iterator[Any]:
        every, slots = items(listed(run)), run.slots
        for place, item in enumerate(every):
            run.spend(weight)
            slots[slot], slots[where] = item, (every, place)
            if not holds or holds(run):
                if inner:
                    yield from inner(run)
                else:
                    yield code(run)

    return values


def _made(run: Run, value: Any) -> Any:
    run.spend(cost := size(value))
    return value if cost < 100 else limited(value)


def _for(*loop: Any) -> Code:
    values = _loop(*loop)
    return lambda run: _made(run, [*values(run)])


def _quantifier(decide: Callable[[Any], bool]) -> Callable[[Tree], Code]:
    """`any` and `all` stop at the item that decides, so a later one may be unknown."""

    def make(tree: Tree) -> Code:
        if tree[0] == "for":
            values = _loop(*tree[1:])
            return lambda run: decide(values(run))
        code = compiled(tree)
        return lambda run: decide(_made(run, items(code(run))))

    return make


def _if(condition: Tree, then: Tree, otherwise: Tree) -> Code:
    if condition is TRUE:
        return compiled(then)
    holds, one, other = compiled(condition), compiled(then), compiled(otherwise)
    return lambda run: one(run) if holds(run) else other(run)


def _do(*trees: Tree) -> Code:
    *steps, last = map(compiled, trees)

    def do(run: Run) -> Any:
        for step in steps:
            step(run)
        return last(run)

    return do


def _and(one: Tree, other: Tree) -> Code:
    first, second = compiled(one), compiled(other)
    return lambda run: first(run) and second(run)


def _or(one: Tree, other: Tree) -> Code:
    first, second = compiled(one), compiled(other)
    return lambda run: first(run) or second(run)


def _default(tree: Tree, otherwise: Tree) -> Code:
    code, other = compiled(tree), compiled(otherwise)

    def default(run: Run) -> Any:
        try:
            value = code(run)
        except Lacks as lack:
            if lack.broken:  # or one mistake would lead to others
                raise
            value = None
        return other(run) if value is None else value

    return default


def _attempt(tree: Tree) -> Code:
    code = compiled(tree)

    def attempt(run: Run) -> Any:
        try:
            return code(run)
        except Lacks as lack:
            run.skipped.append(lack.with_traceback(None))

    return attempt


def _record(trees: dict[str, Tree]) -> Code:
    codes = {key: compiled(tree) for key, tree in trees.items()}

    def record(run: Run) -> Record:
        values = {key: code(run) for key, code in codes.items()}
        return Record(values, size([*values.values()]))

    return record


def _row(rows: Tree, table: str, trees: dict[str, Tree]) -> Code:
    listed, codes = compiled(rows), {key: compiled(tree) for key, tree in trees.items()}

    def row(run: Run) -> Record:
        every, wanted = items(listed(run)), {key: code(run) for key, code in codes.items()}
        run.spend(len(every) * size([*wanted.values()]))
        for each in every:
            if type(each) is Record and wanted.items() <= each.values.items():
                return each
        cells = " and ".join(f"{key} {shown(to_text(value))}" for key, value in wanted.items())
        raise Lacks(f"the table `{table}` has no row for {cells}")

    return row


def _ask(id: str, trees: dict[str, Tree]) -> Code:
    codes = {key: compiled(tree) for key, tree in trees.items()}

    def ask(run: Run) -> Any:
        given, unknown = {}, {}
        for key, code in codes.items():
            try:
                given[key] = code(run)
            except Lacks as lack:
                unknown[key] = lack
        return run.world.ask(run, id, given, unknown)

    return ask


def _sorted(run: Run, list: Any, by: Any, reverse: Any) -> Any:
    every = _made(run, items(list))
    keys = functions.comparable(every if by is None else [_index(run, item, by) for item in every])
    return [every[place] for place in sorted(range(len(keys)), key=keys.__getitem__, reverse=bool(reverse))]


def _earlier(run: Run, slot: str) -> Any:
    every, place = run.slots[f"{slot} in"]
    run.spend(place)
    return every[:place]


def _place(tree: Tree, otherwise: Tree) -> Code:
    """Where a value is typed in the entry in hand, if it knows; a run may serve others with those fields."""
    code, other = compiled(tree), compiled(otherwise)

    def place(run: Run) -> Any:
        with suppress(Lacks):
            if isinstance(value := code(run), Record | Ref) and value.owner and run.entry:
                key = str(value.trail[0])
                if value.owner.fields.get(key) == run.entry.fields.get(key):
                    return list(value.trail)
        return other(run)

    return place


def _refuse(run: Run, reason: str) -> None:
    raise Refusal(reason)


OPERATIONS: dict[str, Callable[..., Code]] = {
    "formula": _formula,
    "broken": lambda: _broken,
    "value": lambda value: lambda run: value,
    "entry": lambda: lambda run: run.entry and Ref(run.entry),
    "input": _input,
    "item": lambda slot: lambda run: run.slots[slot],
    "part": _part,
    "forget": _forget,
    "get": _get,
    "index": _with_run(_index),
    "call": _call,
    "chain": _chain,
    "list": _with_run(lambda run, *values: _made(run, [*values])),
    "record": _record,
    "for": _for,
    "any": _quantifier(any),
    "all": _quantifier(all),
    "if": _if,
    "and": _and,
    "or": _or,
    "default": _default,
    "attempt": _attempt,
    "named": lambda id: lambda run: run.world.named(run, id),
    "entries": lambda kind: lambda run: run.world.of_kind(run, kind),
    "total": lambda key, exact: lambda run: run.world.total(run, key, exact),
    "row": _row,
    "ask": _ask,
    "sorted": _with_run(_sorted),
    "rolls": _with_run(lambda run, *values: functions.rolls(run.spend, *values)),
    "earlier": lambda slot: lambda run: _earlier(run, slot),
    "position": lambda slot: lambda run: run.slots[f"{slot} in"][1],
    "place": _place,
    "within": _with_run(lambda run, place, step: place and [*place, step]),
    "amount": _with_run(lambda run, n, name: format_amount(number(n), run.world.units(run.game, name))),
    "sentence": _with_run(lambda run, *values: _made(run, "".join(map(to_text, values)))),
    "do": _do,
    "say": _with_run(lambda run, text: run.steps.append(capitalised(text))),
    "ruling": lambda id: lambda run: run.rulings.append(id),
    "refuse": _with_run(_refuse),
}
