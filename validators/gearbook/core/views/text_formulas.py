"""Filling each `[[= formula]]` of a text, so that all that comes later sees a plain sentence."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial
from typing import Any

from gearbook.core.base import markup, text_tables
from gearbook.core.base.markup import FORMULA_OPENING
from gearbook.core.base.problems import Misfire, Problem, Trail
from gearbook.core.formulas.compiler import syntax
from gearbook.core.formulas.compiler.binder import Binder
from gearbook.core.formulas.compiler.names import Bound
from gearbook.core.formulas.compiler.rule_files import RuleCompiler
from gearbook.core.formulas.compiler.sorts import ANY
from gearbook.core.formulas.rulebook import Rulebook
from gearbook.core.formulas.rules import Formula, Procedure
from gearbook.core.model.entries import Entry
from gearbook.core.schema.shapes import Shape

BLANK = re.compile(rf"\\.|{markup.CODE}|\[\[=(?P<formula>(?:[^\[\]]|\[[^\[\]]*\]){{0,300}})\]\]", re.M)
UNKNOWN = "(not known)"


def _texts(entry: Entry) -> Iterator[tuple[Trail, bool]]:
    """The way to each text that has a blank, and whether it is Markdown."""
    texts = [(trail, text, True) for trail, shape, text in entry.marked if shape.is_markdown]
    for trail, text, is_markdown in (*texts, (("summary",), entry.fields.get("summary"), False)):
        if isinstance(text, str) and FORMULA_OPENING in text and not entry.origin(trail).modifier:
            yield trail, is_markdown


def _value(
    rulebook: Rulebook, entry: Entry, trail: Trail, found: re.Match[str]
) -> tuple[str | None, list[Problem]]:
    def bind(binder: Binder, text: str) -> Bound:
        return ("sentence", binder.blank(syntax.blank(text, *found.span("formula")))), ANY

    formula, rule = Formula.at(entry, trail), Procedure(entry=entry)
    draft = RuleCompiler(rulebook.library, entry, rule, ())
    rule.tree = draft.read(trail, bind)[0]
    if not draft.sound:
        return None, draft.problems
    try:
        run = rulebook.runner.start(rule, rulebook.entries.games[formula.document.game], None, {})
    except Misfire as misfire:
        return None, [formula.problem(misfire.rule, found.span(), str(misfire), misfire.help)]
    if not run.unknown or run.unknown.cause == "mistake":
        return run.value, draft.warnings
    message, help = f"this has no value: {run.unknown}", "check it against the table, with and without packs"
    return UNKNOWN, [
        replace(formula.problem("failing-formula", found.span(), message, help), severity="warning")
    ]


def _escaped(value: str) -> str:
    return re.sub(r"[\\*_`\[\]<&]", r"\\\g<0>", value)


def _filled(rulebook: Rulebook, entry: Entry, trail: Trail, is_markdown: bool, found: re.Match[str]) -> str:
    if found["formula"] is None:
        return found[0]
    value, problems = _value(rulebook, entry, trail, found)
    # What does not look like a link may be meant as plain text, and a mistake leaves it so.
    may_be_text = not (is_markdown and re.fullmatch(markup.LINK, found[0]))
    if not entry.origin(trail).document.shipped:
        for problem in problems:
            told = replace(problem, severity="warning") if may_be_text else problem
            rulebook.library.problems.append((entry, told))
    if value is None:
        return found[0] if may_be_text else UNKNOWN
    if not is_markdown:
        return value
    if ("\n" in value or "|" in value) and text_tables.is_in_table(found.string, found.start()):
        return _escaped(" ".join(value.split())).replace("|", "\\|")
    return _escaped(value)


def _with(value: Any, trail: Trail, text: str) -> Any:
    """A copy, since a file's lists are shared by every view."""
    if not trail:
        return text
    copy = value.copy()
    copy[trail[0]] = _with(value[trail[0]], trail[1:], text)
    return copy


def fill(rulebook: Rulebook) -> None:
    """The entries are changed in place, since their rules hold them already."""
    has_blanks = cache(lambda document: FORMULA_OPENING in document.source.text)
    for entry in rulebook.entries.values():
        if any(map(has_blanks, (*entry.documents, *entry.set_by.values()))):
            for trail, is_markdown in list(_texts(entry)):
                typed = Formula.at(entry, trail).text
                filled = BLANK.sub(partial(_filled, rulebook, entry, trail, is_markdown), typed)
                entry.fields.update(_with(entry.fields, trail, filled))
                vars(entry).pop("shape", None)
            vars(entry).pop("marked")
    for stat in (stat for stats in rulebook.library.stats.values() for stat in stats.values()):
        if stat.entry and FORMULA_OPENING in stat.shape.get("description"):
            stat.shape = Shape([{"description": stat.entry.fields["summary"].strip()}, *stat.shape.sure])
