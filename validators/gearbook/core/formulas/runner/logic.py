"""The operations on yes, no and unknown. Where one side decides, it does not matter which comes first."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Any

from gearbook.core.base.problems import Misfire
from gearbook.core.formulas.runner.run import Code, Run
from gearbook.core.formulas.unknowns import Unknown, merged, truth

Items = Callable[[Run], Iterator[Any]]
"""Gives the values of a loop, one at a time."""


def past_unknown(code: Code, run: Run, unknown: Unknown) -> Any:
    """What comes after an unknown. That may have been there to guard it, so a misfire is only unknown too."""
    try:
        return code(run)
    except Misfire as misfire:
        if misfire.rule == "over-limit":
            raise
        return unknown.bare


def _connective(stops_at: bool) -> Callable[[Code, Code], Code]:
    def make(first: Code, second: Code) -> Code:
        def connective(run: Run) -> Any:
            one = first(run)
            if type(holds := truth(one)) is bool:
                return one if holds is stops_at else second(run)
            other = past_unknown(second, run, one)
            return replace(merged((one, other)), holds=stops_at if truth(other) is stops_at else None)

        return connective

    return make


both, either = _connective(stops_at=False), _connective(stops_at=True)


def negation(code: Code) -> Code:
    return lambda run: holds if type(holds := truth(code(run))) is Unknown else not holds


def decided(code: Code) -> Code:
    """For a value that is a yes-or-no anyway, or of which only that matters."""
    return lambda run: truth(value) if type(value := code(run)) is Unknown else value


def choice(condition: Code, then: Code, otherwise: Code) -> Code:
    def choose(run: Run) -> Any:
        if type(holds := truth(condition(run))) is Unknown:
            return holds
        return then(run) if holds else otherwise(run)

    return choose


def quantified(values: Iterable[Any], stops_at: bool) -> bool | Unknown:
    """`any` stops at a yes, and `all` at a no."""
    unknown = []
    try:
        for holds in map(truth, values):
            if holds is stops_at:
                return stops_at
            if type(holds) is Unknown:
                unknown.append(holds)
    except Misfire as misfire:
        if not unknown or misfire.rule == "over-limit":
            raise
    return merged(unknown) if unknown else not stops_at


def default(code: Code, otherwise: Code) -> Code:
    def choose(run: Run) -> Any:
        if type(value := code(run)) is Unknown:
            return (
                value if value.cause == "mistake" else otherwise(run)
            )  # or one mistake would lead to others
        return otherwise(run) if value is None else value

    return choose


def verdict(condition: Code, cases: list[tuple[Code, Code]]) -> Code:
    """What the first of a check's cases that holds has to say; or null, if none can."""

    def judge(run: Run) -> Any:
        if (applies := truth(condition(run))) is False:
            return None
        unknown = [applies] if type(applies) is Unknown else []
        may_fail = False
        for when, finding in cases:
            holds = truth(past_unknown(when, run, unknown[0]) if unknown else when(run))
            if holds is True:
                return finding(run) if applies is True else applies
            if type(holds) is Unknown:
                unknown.append(holds)
                may_fail = True
        return merged(unknown) if may_fail else None

    return judge


def findings(verdicts: Items) -> Code:
    """A check fails with any that it has. With none it passes, unless an unknown could be one."""

    def find(run: Run) -> Any:
        given = [each for each in verdicts(run) if each is not None]
        found = [each for each in given if type(each) is not Unknown]
        return merged(given) if given and not found else found

    return find
