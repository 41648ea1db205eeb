"""What a schema asks of each field, in a contributor's words: for the manual, `explain` and `new` alike."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from gearbook.core.reading.scalars import as_yaml
from gearbook.core.schema.shapes import Shape, kinds_of

FORMULA_FORMS = {"text/x-formula": "a formula", "text/x-sentence": "a sentence, with formulas in {braces}"}
BOUNDS = {"minimum": "from", "exclusiveMinimum": "above", "maximum": "up to", "exclusiveMaximum": "below"}
ONE_LINE = r"^[ \t]*\S[^\n]*\n?$"
"""The pattern of `name` and `summary`."""
MOST_NESTED_LISTS = 2


@dataclass(frozen=True)
class Form:
    """What to type. Its `choices`, as YAML, follow its `words`. Any text fits one that `is_free`."""

    words: str
    choices: tuple[str, ...] = ()
    is_free: bool = False

    def phrase(self, most_choices: int | None = None) -> str:
        choices = [*self.choices[:most_choices]]
        if len(choices) < len(self.choices):
            choices.append("…")
        return f"{self.words} {', '.join(choices)}" if choices else self.words


@dataclass(frozen=True)
class Field:
    """`path` leads to it from the top of the file: `rows[].cost`. `default` and `examples` are YAML.

    `note` is about its own fields, such as that one of two must be given.
    """

    key: str
    """That of the field at the top of the file, which it is or lies in."""
    path: str
    depth: int
    title: str
    required: bool
    form: Form
    default: str
    description: str
    examples: list[str]
    note: str


def on_one_line(value: Any) -> str:
    """A value as YAML on one line."""
    if isinstance(value, dict):
        return (
            "{" + ", ".join(f"{on_one_line(key)}: {on_one_line(inner)}" for key, inner in value.items()) + "}"
        )
    if isinstance(value, list):
        return "[" + ", ".join(map(on_one_line, value)) + "]"
    return as_yaml(value) if str(value).isprintable() else json.dumps(value)


def example_as_typed(example: Any, shape: Shape) -> str:
    is_formula = isinstance(example, str) and shape.get("contentMediaType") in FORMULA_FORMS
    return example if is_formula else on_one_line(example)


def _number(shape: Shape) -> str:
    words = "a number" if "number" in shape.types else "a whole number"
    for keyword, bound in BOUNDS.items():
        if shape.get(keyword) is not None:
            words += f" {bound} {shape.get(keyword)}"
    if step := shape.get("multipleOf"):
        words += f", in steps of {step}"
    if unit := shape.get("x-unit"):
        words += f", in {unit}"
    if shape.get("x-percent"):
        words += ", where 1 is 100%"
    return words


def _text(shape: Shape) -> Form:
    if kinds := kinds_of(shape):
        name = f"a file's name from {' or '.join(kinds)}, without .yaml"
        return Form(f"{name}, with any count in brackets" if shape.get("x-counts") else name)
    if measure := shape.get("x-measure"):
        return Form(f"an amount of {measure}, with its unit")
    if shape.get("x-roll"):
        return Form("a result of the roll, or a range such as 2-4")
    if shape.get("format") == "dice":
        return Form("dice")
    if shape.is_markdown:
        return Form("Markdown", is_free=True)
    if shape.get("pattern") == ONE_LINE:
        return Form("one line of text", is_free=True)
    if words := shape.get("patternErrorMessage"):
        return Form(str(words))
    if pattern := shape.get("pattern"):
        return Form(f"text that matches {pattern}")
    if most := shape.get("maxLength"):
        return Form(f"text of up to {most} characters")
    return Form("text", is_free=True)


def _list(shape: Shape, depth: int) -> Form:
    words, item = "a list in [ ]", shape.item()
    least, most = shape.get("minItems", 0), shape.get("maxItems")
    if most is not None:
        words += f" of {most}" if least == most else f" of {least} to {most}"
    elif least > 1:
        words += f" of {least} or more"
    if not item.parts or depth >= MOST_NESTED_LISTS:
        return Form(words)
    each = what_to_type(item, depth + 1)
    if item.fields:
        return Form(f"a list, each {each.words}", each.choices)
    return Form(words) if each.is_free else Form(f"{words}, each {each.words}", each.choices)


def _choice(shape: Shape) -> Form:
    """A branch of its schema may allow any number beside them."""
    choices = tuple(map(on_one_line, shape.choices))
    is_listed = any("enum" in part or "const" in part for part in shape.sure)
    branches = (Shape([part]) for part in shape.maybe)
    numbers = [each for each in branches if "integer" in each.types and not each.choices]
    if numbers and not is_listed:
        return Form(f"{_number(numbers[0])}, or one of", choices)
    return Form("one of", choices)


def _of_each_type(shape: Shape, depth: int) -> Iterator[Form]:
    if "integer" in shape.types:
        yield Form(_number(shape))
    if "boolean" in shape.types:
        yield Form("true or false")
    if "string" in shape.types or (not shape.types and (shape.get("x-measure") or shape.get("format"))):
        yield _text(shape)
    if "object" in shape.types or (shape.fields and not shape.types):
        yield Form("a set of fields" if shape.fields else "{name: value, name: value}")
    if "null" in shape.types:
        yield Form("null")
    if "array" in shape.types:  # last, since choices may follow it
        yield _list(shape, depth)


def what_to_type(shape: Shape, depth: int = 0) -> Form:
    if shape.choices:
        return _choice(shape)
    if words := FORMULA_FORMS.get(shape.get("contentMediaType")):
        return Form(words)
    if not (forms := [*_of_each_type(shape, depth)]):
        return Form("anything", is_free=True)
    joiner = ", or " if any("," in form.words for form in forms) else " or "
    words = joiner.join(form.words for form in forms)
    if other := shape.get("x-at-most"):
        words += f", and no more than {other}"
    return Form(words, forms[-1].choices, all(form.is_free for form in forms))


def one_is_required(shape: Shape) -> str:
    """A note for fields of which one is required, though none is by itself."""
    for branches in (part.get(word, ()) for part in shape.sure for word in ("anyOf", "oneOf")):
        options = [[key for key in Shape([each]).required if key not in shape.required] for each in branches]
        if options and all(options):
            return f"Give {' or '.join(dict.fromkeys(' with '.join(keys) for keys in options))}."
    return ""


def allowed(shape: Shape, keys: Iterable[str]) -> list[str]:
    """These fields, each once, less those that the schema names only to forbid."""
    return [key for key in dict.fromkeys(keys) if {"not": {}} not in shape.field(key).sure]


def _within(field: Shape) -> tuple[Shape, str]:
    """The shape that has a field's own fields, and the way to them in a path."""
    if not field.fields and field.field("").fields:
        return field.field(""), ".NAME."
    return (field.item(), "[].") if field.item().parts else (field, ".")


def _fields(
    shape: Shape, prefix: str, depth: int, seen: dict[tuple[int, ...], str], top: str = ""
) -> Iterator[Field]:
    """`seen` has the path at which each set of fields is spelled out."""
    for key in allowed(shape, shape.fields):
        field, path = shape.fields[key], prefix + key
        inner, step = _within(field)
        mark = _mark(inner)
        note = one_is_required(inner)
        if mark and mark in seen:
            note = f"Its fields are those of {seen[mark]}."
        if inner.fields and field.get("contentMediaType") in FORMULA_FORMS:
            note = f"It may have fields instead. {note}".strip()
        has_default = any("default" in part for part in field.parts)
        yield Field(
            top or key,
            path,
            depth,
            field.get("title", ""),
            key in shape.required,
            what_to_type(field),
            example_as_typed(field.get("default"), field) if has_default else "",
            field.get("description", ""),
            [example_as_typed(example, field) for example in field.get("examples", ())],
            note,
        )
        if mark not in seen:
            seen[mark] = path
            yield from _fields(inner, path + step, depth + 1, seen, top or key)


def _mark(shape: Shape) -> tuple[int, ...]:
    return tuple(id(part["properties"]) for part in shape.parts if part.get("properties"))


def fields_of(shape: Shape) -> list[Field]:
    """Every field at every depth. Fields that recur, or that several share, are spelled out once."""
    return [*_fields(shape, "", 0, {_mark(shape): "an entry"})]
