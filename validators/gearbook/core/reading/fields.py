"""From nodes to values, led by the schema."""

import re
from typing import Any

from gearbook.core.base.problems import Trail, former_name, severity_of
from gearbook.core.base.words import in_quotes, listing, nearest, same_word, shown
from gearbook.core.reading import scalars
from gearbook.core.reading.documents import Node
from gearbook.core.reading.file_problems import FileProblems
from gearbook.core.reading.slips import edit_slips, silent_slips, table_slips, yaml_slips
from gearbook.core.schema.file_schema import EDITS
from gearbook.core.schema.messages import IF_UNKNOWN, NOTHING, about, label, only_one, takes_one, which_field
from gearbook.core.schema.shapes import Shape

NULLS = {"", "~", "null", "Null", "NULL"}
CONTAINERS = {"array", "object"}


def _is_formula_in_braces(node: Node, shape: Shape) -> bool:
    """`{weight}`, where fields such as `cases` could stand too."""
    if shape.get("contentMediaType") != "text/x-formula" or not isinstance(node.content, dict):
        return False
    return bool(node.style) and all(each.content == "" for each in node.content.values())


def _present_path(text: str, holder: Shape) -> str:
    """What `removes` names, as in `weight` or `tags.long`, with no former name in it."""
    key, dot, item = text.partition(".")
    field = holder.field(key := holder.former_fields.get(key, key))
    cell = field.item().field(field.get("x-key")[0]) if field.get("x-key") else field.item()
    return key + dot + (field.former_fields | cell.former_choices).get(item, item)


class Fields:
    """Gives one file's nodes their values. One that cannot fit is passed on, for the schema to refuse."""

    def __init__(self, report: FileProblems) -> None:
        self.report = report
        self.text = report.source.text
        self.has_comments = "#" in self.text
        self.inherits = False
        self.shapes: dict[Trail, Shape] = {}
        """The shape of each set of fields that has been entered."""

    def value(self, node: Node, shape: Shape, trail: Trail = ()) -> Any:
        if isinstance(node.content, str):
            return self.scalar(node, node.content, shape, trail)
        is_unfit = (
            shape.types and ("array" if isinstance(node.content, list) else "object") not in shape.types
        )
        if is_unfit or _is_formula_in_braces(node, shape):
            self.unquoted_brackets(node, shape, trail)
            return type(node.content)()
        if isinstance(node.content, list):
            if node.style and silent_slips.comma_in_list(self.report, node.content, trail):
                return []
            if not node.style and silent_slips.extra_hyphen(self.report, node.content, shape, trail):
                return []
            return [self.value(item, shape.item(n), (*trail, n)) for n, item in enumerate(node.content)]
        if node.style and silent_slips.comma_in_braces(self.report, node.content, trail):
            return {}
        self.shapes[trail] = shape
        self.inherits = self.inherits or (not trail and not {"amends", "based_on"}.isdisjoint(node.content))
        node.content = self.fields(node.content, shape, trail)
        if not trail and self.has_comments:
            silent_slips.switched_off(self.report, node.content, shape)
        shape = self.narrowed(node.content, shape) if shape.deciders else shape
        return {key: self.value(each, shape.field(key), (*trail, key)) for key, each in node.content.items()}

    def is_removal(self, trail: Trail) -> bool:
        return len(trail) == 2 and trail[0] == "removes" and () in self.shapes

    def narrowed(self, fields: dict[str, Node], shape: Shape) -> Shape:
        """The fields that choose a branch are read first, since the branch gives the others their types."""
        known = {}
        for key in shape.deciders:
            if (node := fields.get(key)) and isinstance(node.content, str):
                known[key] = scalars.meaning(node.content, "", not node.style, shape.field(key))[0]
        return shape.narrowed(known)

    def unquoted_brackets(self, node: Node, shape: Shape, trail: Trail) -> None:
        raw = self.text[node.start : node.end].strip()
        in_list = bool(trail) and isinstance(trail[-1], int)
        if "string" in shape.types and "\n" not in raw and (node.style or in_list) and raw[:1] != "-":
            cause = f"starts with {shown(raw[0])}" if raw[0] in "[{?" else "has a colon in it"
            message = f"{label(trail)} must be text, but it {cause}, so it is read as a list or as fields"
            help = f"put it in quotes: {shown(in_quotes(raw), 100)}"
            if shape.get("x-ref") and (pair := re.fullmatch(r"([^\[{:]+): +(.+)", raw)):
                help = f"write a value in brackets: {shown(f'{pair[1]} ({pair[2]})')}"
            elif raw[0] == "[" and takes_one(shape):
                message, help = f"{label(trail)} takes one value, not a list", only_one(trail)
            self.report.add(trail, "needs-quotes", node.span, message, help)

    def scalar(self, node: Node, text: str, shape: Shape, trail: Trail) -> Any:
        plain, types = not node.style, shape.types
        if (
            self.inherits
            and len(trail) == 1
            and plain
            and text in NULLS
            and "null" not in types
            and text not in shape.choices
        ):
            return self.no_removal(node, text, shape, trail)
        if self.inherits and edit_slips.signed(self.report, node, text, shape, trail):
            text = text[1:].strip()
        if (
            self.has_comments
            and node.style in ("|", ">")
            and silent_slips.beside_text(self.report, node, trail)
        ):
            return text
        if not text and node.style not in ("'", '"'):
            if not silent_slips.cut_short(self.report, node, trail) and (
                not plain or (types and "null" not in types)
            ):
                self.empty(node, shape, trail)
            return None
        if "string" not in types and types & CONTAINERS:
            if plain and (slip := yaml_slips.in_node(self.report.source, node)):
                self.report.problems.append(slip)
                self.report.bad.add(trail)
                return text
            if types == {"array"} and (items := self.list_of_one(node, text, shape.item(0), trail)):
                return items
        value, mistake = scalars.meaning(text, self.text[node.start : node.end], plain, shape)
        if self.is_removal(trail) and (present := _present_path(text, self.shapes[()])) != text:
            value, mistake = present, former_name(text, present, fix=scalars.as_yaml(present))
        if self.has_comments and plain and isinstance(value, str):
            is_prose = not (shape.choices or shape.get("x-ref") or shape.get("format"))
            if is_prose and silent_slips.cut_short(self.report, node, trail):
                return value
        if mistake:
            at = self.text.find(mistake.quote, *node.span) if mistake.quote else -1
            span = node.span if at < 0 else (at, at + len(mistake.quote))
            self.report.add(trail, mistake.rule, span, mistake.message, mistake.help, mistake.fix)
        if "|" in text and shape.is_markdown:
            self.broken_tables(node, text, trail)
        return value

    def broken_tables(self, node: Node, text: str, trail: Trail) -> None:
        """Each is looked for after the one before it, since two rows may be alike."""
        start, end = node.span
        for mistake in table_slips.in_text(text):
            span = node.span
            if (at := self.text.find(mistake.quote, start, end)) >= 0:
                span = at, at + len(mistake.quote)
                start = span[1]
            self.report.add(trail, mistake.rule, span, mistake.message, mistake.help)

    def no_removal(self, node: Node, text: str, shape: Shape, trail: Trail) -> Any:
        """`price: null` in an amendment. Where that can be a value, it stays one."""
        is_text = text and "string" in shape.types and (shape.get("x-ref") or not takes_one(shape))
        rule = "doubtful-text" if is_text or not shape.types else "empty-value"
        message = f"{shown(text) if text else 'an empty value'} does not take {label(trail)} away"
        help = f"write `removes: [{trail[0]}]` for that; to keep the field as it is, delete this line"
        if trail[0] in EDITS:
            message, help = f"{label(trail)} is empty", "indent the lines that belong to it, or delete it"
        self.report.add(trail, rule, (node if text else node.key or node).span, message, help)
        return text if is_text else None

    def empty(self, node: Node, shape: Shape, trail: Trail) -> None:
        help = about(shape, f"write {listing(shape.choices)}" if shape.choices else "give it a value")
        if node.style:
            help = (
                f"indent its text on the lines below; if it starts with {shown(node.style)}, put it in quotes"
            )
        holder = self.shapes.get(trail[:-1])
        if not holder or trail[-1] not in holder.required:
            help += ". If it is unknown, leave it out altogether"
        elif "incomplete" in holder.fields and trail != ("name",) and "let" not in holder.fields:
            help += f". {IF_UNKNOWN} in place of this line"
        self.report.add(trail, "empty-value", (node.key or node).span, f"{label(trail)} is empty", help)

    def list_of_one(self, node: Node, text: str, item: Shape, trail: Trail) -> list[Any]:
        """`tags: long` can only mean `tags: [long]`."""
        raw = self.text[node.start : node.end]
        if re.search(r"[,;\n]", raw) or NOTHING.fullmatch(text) or item.types & CONTAINERS:
            return []
        value, mistake = scalars.meaning(text, raw, not node.style, item)
        if mistake and severity_of(mistake.rule) == "error":
            return []
        if not silent_slips.cut_short(self.report, node, trail):
            fix = f"[{scalars.as_yaml(value)}]"
            message = f"{label(trail)} is a list, so this is read as {shown(fix)}"
            self.report.add(trail, "other-spelling", node.span, message, "put it in square brackets", fix)
        return [value]

    def fields(self, typed: dict[str, Node], shape: Shape, trail: Trail) -> dict[str, Node]:
        """The fields that can be read, under the schema's spelling of their names."""
        known, kept = shape.fields, dict[str, Node]()
        former = (self.shapes[()] if self.is_removal(trail) else shape).former_fields
        for key, node in typed.items():
            name = key if key in known else former.get(key) or same_word(key, known) or key
            if name != key:
                span = (node.key or node).span
                if name in typed or name in kept:
                    message = f"{shown(key)} is another spelling of {shown(name)}, which is set too"
                    self.report.add((*trail, name), "repeated-field", span, message, "keep one of the two")
                    continue
                message, help = f"{shown(key)} is read as {shown(name)}", f"write {shown(name)}"
                if key in former:
                    message = former_name(key, name).message
                rule = "former-name" if key in former else "other-spelling"
                self.report.add(trail, rule, span, message, help, scalars.as_yaml(name))
            is_named = name in known or name in shape.deciders  # the verdict says whether an `if` admits it
            if is_named or self.may_stay(key, typed, next(reversed(kept), ""), shape, trail):
                kept[name] = node
                if node.style in ("|", ">"):
                    silent_slips.swallowed_field(
                        self.report, node, [each for each in shape.fields if each not in typed]
                    )
        bad = self.report.bad
        return {key: node for key, node in kept.items() if (*trail, key) not in bad} if bad else kept

    def may_stay(self, key: str, typed: dict[str, Node], previous: str, shape: Shape, trail: Trail) -> bool:
        """Whether a field that the schema does not name is allowed. If not, say why it is there."""
        node, add, above = typed[key], self.report.add, shape.field(previous)
        span, absent = (node.key or node).span, [name for name in shape.fields if name not in typed]
        meant = nearest(key, absent, 0.6 if shape.closed else 0.8)
        outer = [trail[:n] for n in range(len(trail)) if trail[:n] in self.shapes]
        owners = [each for each in outer if key in self.shapes[each].fields]
        is_left_empty = previous in ("sets", "becomes") and typed.get(previous, node).content == ""
        if key == "<<":
            help = "write the fields out, or use `based_on` to inherit another entry's"
            add(trail, "unknown-field", span, "`<<` does not merge fields here", help)
        elif not trail and "name" in absent and isinstance(node.content, dict) and "name" in node.content:
            message = f"the entry's fields are inside {shown(key)}, but they belong at the top of the file"
            add((), "not-one-entry", span, message, "delete this line, and the indentation below")
        elif shape.closed and edit_slips.out_of_place(
            self.report, key, typed, self.shapes.get((), shape), trail
        ):
            pass
        elif shape.closed and (key in above.fields or key in above.item().fields or is_left_empty):
            if (*trail, previous) not in self.report.bad:
                message = f"{shown(key)} belongs inside {shown(previous)}"
                add((*trail, previous), "bad-indentation", span, message, "indent it further")
        elif shape.closed and owners and not meant:
            message = f"{shown(key)} is a field of {label(owners[-1])}, not of {label(trail)}"
            add((*owners[-1], key), "bad-indentation", span, message, "line it up with the fields there")
        elif shape.closed or meant in shape.required:
            message = (
                f"{shown(key)} is not a field of {label(trail) if trail else shape.get('title', 'this kind')}"
            )
            help = which_field(meant, shape)
            if not (trail or nearest(key, absent, 0.75)) and (
                home := edit_slips.other_home(self.report, key, typed, shape)
            ):
                help = f"{help} {home}" if meant else f"{home[0].lower()}{home[1:]}; {help}"
            add((*trail, meant or key), "unknown-field", span, message, help)
        else:
            if meant:
                help = f"did you mean {shown(meant)}? If not, add {shown(key)} to the schema"
                add(trail, "doubtful-text", span, f"the schema does not name a field {shown(key)}", help)
            return True
        return False
