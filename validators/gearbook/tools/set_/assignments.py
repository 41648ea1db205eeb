"""Each `FIELD = FORMULA`, and what it comes to for each entry."""

import re
from dataclasses import dataclass, field
from typing import Any

from gearbook.core.base.markup import FORMULA_OPENING
from gearbook.core.base.problems import Mistake, Refused, Source
from gearbook.core.base.words import listing, shown, suggestion, typed
from gearbook.core.formulas.compiler.library import NOT_SET
from gearbook.core.formulas.unknowns import Unknown
from gearbook.core.model.entries import Entry
from gearbook.tools.import_.packs.field_edit import as_typed
from gearbook.tools.typed_formulas import TypedFormula, TypedFormulas, slip

ASSIGNMENT = re.compile(r"\s*(?P<field>[^=]*?)\s*(?P<sign>[-+*/<>!]?=+)\s*")
HELP = "write it in quotes, like 'weight = weight * 2'"


@dataclass
class Results:
    """`values` has what each formula gives, by entry and field. `unknown` and `null` are by field."""

    values: dict[Entry, dict[str, Any]] = field(default_factory=dict)
    unknown: dict[str, dict[Entry, Unknown]] = field(default_factory=dict)
    null: dict[str, list[Entry]] = field(default_factory=dict)


def _field(formulas: TypedFormulas, found: re.Match[str]) -> str:
    word, span, kind = found["field"], found.span("field"), formulas.kind
    shape = formulas.game.schemas[kind].shape
    try:
        key = formulas.columns.key_of(word, span)
    except Mistake:
        known = [key for key in shape.fields if key not in NOT_SET]
        help = suggestion(shape.former_fields.get(word, word), known)
        if re.search(r"[.\[]", word):
            help = "a field is set as a whole, not a part of it"
        message = f"{formulas.game.id}/{kind} has no field {shown(word)}"
        raise Mistake("unknown-field", message, help, span=span) from None
    if stat := formulas.columns.stats.get(key):
        help = "set the fields that it is worked out from"
        if stat.entry:
            help += f", or edit {stat.entry.documents[-1].file}"
        raise Mistake(
            "not-allowed", f"{shown(key)} is a derived stat, which no entry's file has", help, span=span
        )
    if key in NOT_SET:
        message = f"{shown(key)} says which entry this is or rests on, so a formula cannot set it"
        raise Mistake("not-allowed", message, "edit the file, or use `gearbook rename`", span=span)
    return key


def _parts(text: str) -> re.Match[str]:
    found = ASSIGNMENT.match(text)
    if not found or not found["field"]:
        raise Mistake("bad-formula", "this is not FIELD = FORMULA", HELP)
    name, sign = found["field"], found["sign"]
    if sign[0] in "+-*/":
        help = f"write {shown(f'{name} = {name} {sign[0]} …')}"
        raise Mistake("bad-formula", f"a field is not set with {shown(sign)}", help, span=found.span("sign"))
    if sign != "=":
        help = "write one `=` to set a field; a condition goes after --where"
        raise Mistake(
            "bad-formula", f"{shown(sign)} compares, and sets nothing", help, span=found.span("sign")
        )
    return found


def compile_all(formulas: TypedFormulas, texts: list[str]) -> dict[str, TypedFormula]:
    """By the field that each sets."""
    compiled: dict[str, TypedFormula] = {}
    for number, text in enumerate(texts, 1):
        source = Source(f"assignment {number}" if texts[1:] else "the assignment", text)
        try:
            found = _parts(text)
            if (key := _field(formulas, found)) in compiled:
                help = "give it one formula; each sees the catalog as it was"
                raise Mistake("not-allowed", f"{shown(key)} is set twice", help, span=found.span("field"))
        except Mistake as mistake:
            raise slip(source, mistake) from None
        compiled[key] = formulas.compile(source, found.end())
    return compiled


def _refuse_losing_formulas(key: str, formula: TypedFormula, rows: list[Entry]) -> None:
    """A formula reads a text with each `[[= …]]` filled in."""
    if key not in formula.rule.reads:
        return
    if ids := [entry.id for entry in rows if FORMULA_OPENING in typed(as_typed(entry, key))]:
        message = f"the {shown(key)} of {listing(ids, 'and', 5)} has a `[[= formula]]`, which this would lose"
        raise Refused(message, "leave those out with --where")


def work_out(formulas: TypedFormulas, assignments: dict[str, TypedFormula], rows: list[Entry]) -> Results:
    results = Results()
    for key, formula in assignments.items():
        _refuse_losing_formulas(key, formula, rows)
        for entry, run in formulas.runs(formula, rows):
            if run.unknown:
                results.unknown.setdefault(key, {})[entry] = run.unknown
            elif run.value is None:
                results.null.setdefault(key, []).append(entry)
            else:
                results.values.setdefault(entry, {})[key] = run.value
    return results
