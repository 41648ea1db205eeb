"""Ways in which a house rule is mistyped. Each function reports what it finds."""

import re

from gearbook.core.base.problems import Trail
from gearbook.core.base.words import is_name, shown
from gearbook.core.reading.documents import Node
from gearbook.core.reading.file_problems import FileProblems
from gearbook.core.schema.shapes import Shape

SIGNED_NAME = re.compile(r"([-+]) ?([^\W\d].*)")


def has_no_sign(shape: Shape) -> bool:
    """Whether `+1` in this field can only be meant as one more."""
    is_amount = shape.get("x-unit") or shape.get("x-measure") or shape.get("format") == "dice"
    return bool(is_amount and not shape.get("x-signed"))


def signed(report: FileProblems, node: Node, text: str, shape: Shape, trail: Trail) -> bool:
    """`traits: [+light]` and `weight: +1`, in a file that inherits. True if the value is not to be read."""
    key = trail[0]
    if len(trail) == 1 and re.match(r"\+\d", text) and has_no_sign(shape):
        message = f"this makes {shown(key)} {text[1:]}; it does not add to what is inherited"
        report.add(trail, "doubtful-text", node.span, message, "write the new value in full, with no `+`")
    if (
        len(trail) != 2
        or key == "with"
        or not shape.get("x-ref")
        or not (found := SIGNED_NAME.fullmatch(text))
    ):
        return False
    rule, edit = "doubtful-text", f"adds: {{{key}: [{found[2]}]}}"
    if found[1] == "-":
        # `-Heavy` is another spelling of `heavy`, so only what finds no entry is an error.
        rule, edit = "unknown-reference" if is_name(text) else rule, f"removes: [{key}.{found[2]}]"
    message = f"{shown(found[1])} does nothing here: {shown(key)} replaces the whole list"
    report.add(trail, rule, node.span, message, f"to keep the other items, write {shown(edit, 100)}")
    return True


def out_of_place(report: FileProblems, key: str, typed: dict[str, Node], top: Shape, trail: Trail) -> bool:
    """A key that a closed schema does not name here, and that a house rule has somewhere else."""
    if trail == ("adds",) and "adds" in top.fields and key in top.fields:
        help = "give its new value on a line of its own, outside `adds`"
        span = (typed[key].key or typed[key]).span
        report.add((*trail, key), "unknown-field", span, f"{shown(key)} is no list to add to", help)
        return True
    unknown = typed.keys() - top.fields.keys()
    is_modifier = not trail and "for" in unknown and not unknown.isdisjoint(("sets", "becomes"))
    if is_modifier and key == "for":
        message = "this is a modifier, in the folder of another kind"
        help = "move this file to the folder modifiers/, beside the one that it is in"
        report.add((), "unknown-field", (typed[key].key or typed[key]).span, message, help)
    return is_modifier


def other_home(report: FileProblems, key: str, typed: dict[str, Node], top: Shape) -> str:
    """More help for an unknown field at the top of a file: where it would be known."""
    if {"for", "sets", "becomes"} <= top.fields.keys():
        return f"To change the {shown(key)} of what takes this, put it under `sets` or `becomes`"
    if "amends" in typed and "for" not in top.fields and report.source.file.count("/") == 3:
        _, game, kind, name = report.source.file.split("/")
        kind = f"tables/{name.partition('.')[0]}" if kind == "tables" else kind
        return f'A field of this pack\'s own goes under "properties" in schemas/{game}/{kind}.schema.json'
    return ""
