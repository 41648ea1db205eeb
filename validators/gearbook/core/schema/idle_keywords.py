"""Keywords that are valid, but can do nothing for the type of value that they stand beside."""

from collections.abc import Iterator

from gearbook.core.base.dice import is_roll
from gearbook.core.base.words import shown
from gearbook.core.schema import sentences
from gearbook.core.schema.messages import NOUNS
from gearbook.core.schema.parts import Part
from gearbook.core.schema.shapes import Shape

MOST = {"integer": "maximum", "string": "maxLength", "array": "maxItems", "object": "maxProperties"}
LEAST = {type: keyword.replace("max", "min") for type, keyword in MOST.items()}
OTHERS = {
    "integer": "exclusiveMinimum exclusiveMaximum multipleOf x-at-most x-lot x-roll "
    "x-unit x-signed x-percent",
    "string": "pattern format x-roll",
    "array": "items prefixItems contains uniqueItems x-key x-at-most x-unit",
    "object": "properties required additionalProperties patternProperties x-sentence",
}
KEYWORDS = {type: {MOST[type], LEAST[type], *others.split()} for type, others in OTHERS.items()}
"""What each type heeds. A `number` has `integer` among its types."""
TYPED = set().union(*KEYWORDS.values())
FORMS = {
    "x-lot": (bool, "true", 'write "x-lot": true; each entry gives its own number'),
    "x-container": (bool, "true", 'write "x-container": true; each entry says whether it is one'),
    "x-uses": (bool, "true", 'write "x-uses": true; each entry gives its own number'),
    "x-rule": (str, "the NAME of a rule", 'write it like "loading"'),
    "x-repeats": (list, "a list of stats", 'write it like ["total_armor"]'),
    "x-formerly": (list, "a list of former names", 'write it like ["weight"]'),
    "x-heading": (str, "a text", 'write it like "What fits it"'),
}
"""Keywords that a schema may also use for its own ends, so that another form of them is only a warning."""


def _heeded(shape: Shape) -> set[str]:
    return set().union(*(KEYWORDS.get(type, ()) for type in shape.sure_types)) if shape.sure_types else TYPED


def _help(keyword: str, shape: Shape) -> str:
    if (
        "array" in shape.types
        and keyword not in ("minLength", "maxLength")
        and keyword in _heeded(shape.item())
    ):
        return "if it is for each item, move it into `items`"
    if keyword in KEYWORDS["integer"] and (shape.get("x-measure") or shape.get("format") == "dice"):
        return "take it out; an amount or dice is typed as text, so limit it with a check in checks/"
    limits = next((each for each in (MOST, LEAST) if keyword in each.values()), {})
    meant = next((limits[type] for type in limits if type in shape.types), None)
    return f"did you mean {shown(meant)}? If not, change `type`" if meant else "take it out, or change `type`"


def _uses(root: Shape) -> dict[int, list[Shape]]:
    """By the `id` of each part, the values that it describes."""
    uses, seen, waiting = dict[int, list[Shape]](), set[tuple[int, ...]](), [root]
    while waiting:
        shape = waiting.pop()
        if shape.parts and (mark := tuple(map(id, shape.parts))) not in seen and len(seen) < 10_000:
            seen.add(mark)
            waiting += [*shape.fields.values(), shape.item()]
            for part in shape.parts:
                uses.setdefault(id(part), []).append(shape)
    return uses


def _of_counter(root: Shape, users: list[Shape]) -> Iterator[tuple[str, str]]:
    """`users` are the values that a schema with `x-uses` describes."""
    if not any(shape.is_counter for shape in users):
        yield "`x-uses` works only on a whole number", 'write "type": "integer", or take it out'
    elif not any(shape.parts == field.parts for shape in users for field in root.fields.values()):
        yield "`x-uses` works only on one of the entry's own fields", "move the number to such a field"


def find(root: Shape, parts: list[tuple[Part, Part]]) -> Iterator[tuple[Part, str, str, str]]:
    """`parts` has each schema as written and as inlined. Gives the first, its keyword, a message and help."""
    uses = _uses(root)
    for written, inlined in parts:
        users = uses.get(id(inlined)) or [Shape([inlined])]
        shapes = [shape if shape.sure_types else Shape([inlined]) for shape in users]
        for keyword in written.keys() & TYPED.difference(*map(_heeded, shapes)):
            if keyword != "format" or written[keyword] == "dice":
                noun = next(NOUNS[type] for type in reversed(NOUNS) if type in shapes[0].sure_types)
                yield written, keyword, f"{shown(keyword)} does nothing for {noun}", _help(keyword, shapes[0])
        if "x-roll" in written and not is_roll(str(written["x-roll"])):
            yield written, "x-roll", "`x-roll` does nothing unless it names dice", 'write them like "d8"'
        for keyword, (form, what, help) in FORMS.items():
            if keyword in written and not isinstance(written[keyword], form):
                yield written, keyword, f"{shown(keyword)} does nothing unless it is {what}", help
        if written.get("x-container") is True and not any("boolean" in shape.types for shape in shapes):
            yield (
                written,
                "x-container",
                "`x-container` works only on a yes-or-no field",
                'write "type": "boolean"',
            )
        if written.get("x-uses") is True:
            yield from ((written, "x-uses", *mistake) for mistake in _of_counter(root, users))
        if "x-sentence" in written:
            found = sentences.mistakes(written["x-sentence"], [key for each in users for key in each.fields])
            if users == [root]:
                found = iter([("`x-sentence` does nothing for a whole entry", "move it to a nested item")])
            yield from ((written, "x-sentence", *mistake) for mistake in found)
