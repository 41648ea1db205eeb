"""Reading schema files, with a located problem for each way in which one is broken."""

import json
import posixpath
import re
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NoReturn
from urllib.parse import quote, unquote, urlsplit

import regress
from referencing import Registry
from referencing.jsonschema import DRAFT202012

from gearbook.core.base.problems import (
    Mistake,
    Problem,
    Source,
    Trail,
    Unreadable,
    severity_of,
    steps_into,
    value_at,
)
from gearbook.core.base.shipped import SHIPPED
from gearbook.core.base.words import nearest, shown, suggestion
from gearbook.core.reading import text_files, yaml_parser
from gearbook.core.reading.documents import Node
from gearbook.core.reading.folders import Item
from gearbook.core.schema import idle_keywords, messages
from gearbook.core.schema.file_schema import Schema
from gearbook.core.schema.inliner import BadReference, Inliner
from gearbook.core.schema.parts import Part, map_inner
from gearbook.core.schema.patterns import compile_pattern
from gearbook.core.schema.shapes import Shape
from gearbook.core.schema.verdict import fits

DRAFT = "https://json-schema.org/draft/2020-12/schema"
VALUE_END = re.compile(r'(["\]}0-9]|true|false|null)$')
NEXT_ITEM = re.compile(r'"[^"\n]*"\s*[]:,]|[\[{]')
NOTATIONS: dict[str, tuple[Callable[[str], object], str]] = {
    "pattern": (compile_pattern, "a regular expression"),
    "patternProperties": (re.compile, "a regular expression"),
    "$id": (urlsplit, "an address"),
}


@cache
def metaschema() -> Shape:
    """JSON Schema's own schema and our keywords, inlined like any other, which makes it far quicker."""
    package = find_spec("jsonschema_specifications")  # importing it would read every draft
    assert package
    folder = Path(str(package.origin)).with_name("schemas") / "draft202012"
    found = (json.loads(path.read_bytes()) for path in folder.rglob("*") if path.is_file())
    registry: Registry[Any] = Registry().with_contents((each["$id"], each) for each in found)
    meta = Inliner(registry.crawl(), lambda _: DRAFT).inline(DRAFT)
    ours = json.loads((SHIPPED / "schemas/keywords.schema.json").read_bytes())
    for part in [*meta.pop("allOf"), ours]:
        meta["properties"] |= part["properties"]
    return Shape([meta])


def _address(file: str) -> str:
    return f"file:///{quote(file)}"


def _walk(value: Any, trail: Trail = ()) -> Iterator[tuple[Trail, Any]]:
    yield trail, value
    if isinstance(value, dict | list):
        for step, inner in steps_into(value):
            yield from _walk(inner, (*trail, step))


def _former_names(schema: Any) -> list[str]:
    return Shape([schema]).former_names if isinstance(schema, dict) else []


def _in_json_terms(mistake: Mistake, schema: Any) -> tuple[str, str]:
    """The message and the help, for a schema where they would be for an entry."""
    types = metaschema().at(mistake.trail).types
    if mistake.rule == "wrong-type" and types == {"boolean", "object"}:
        name = messages.label(mistake.trail) if mistake.trail else "this file"
        given = messages.described(value_at(schema, mistake.trail))
        return f"{name} must be a schema, not {given}", 'write one in braces, such as {"type": "string"}'
    if mistake.rule == "wrong-type" and "array" in types:
        return mistake.message, 'write a list in square brackets, such as ["weight"]'
    return mistake.message, mistake.help


@dataclass(frozen=True)
class _File:
    source: Source
    value: Any
    trusted: bool

    def problem(self, rule: str, trail: Trail, message: str, help: str, on_key: bool = False) -> Problem:
        node = Node("", 0, 0)
        with suppress(Unreadable):  # JSON is YAML, so the reader knows the places
            node = (yaml_parser.parse(self.source)[0] or node).at(trail)
        return self.source.problem(rule, (node.key if on_key and node.key else node).span, message, help)


def _not_json(source: Source, at: int) -> Problem:
    """The parser stops at what follows a slip with a comma, which may be on the next line."""
    before, after = source.text[:at].rstrip(), source.text[at:]
    last = len(before) - 1, len(before)
    if before.endswith(",") and after.startswith(("]", "}")):
        return source.problem(
            "broken-schema", last, "JSON allows no comma after the last item", "delete the comma"
        )
    if VALUE_END.search(before[-5:]) and NEXT_ITEM.match(after):
        return source.problem("broken-schema", last, "a comma is missing after this", "add one")
    help = 'JSON has straight "double quotes", a comma between items, matching brackets, and no comments'
    return source.problem("broken-schema", (at, at + 1), "this is not JSON", help)


def _parse(source: Source) -> Any:
    def refuse(word: str) -> NoReturn:
        raise json.JSONDecodeError("", source.text, source.text.find(word))

    def finite(text: str) -> float:
        return float(text) if abs(float(text)) < 1e300 else refuse(text)

    def unique(pairs: list[tuple[str, Any]]) -> Part:
        return dict(pairs) if len(dict(pairs)) == len(pairs) else refuse("")

    try:
        value = json.loads(source.text, parse_constant=refuse, parse_float=finite, object_pairs_hook=unique)
        if any(
            len(trail) >= yaml_parser.MAX_DEPTH and isinstance(each, dict | list)
            for trail, each in _walk(value)
        ):
            refuse("")
        # Composed as entries are, so that a choice with an accent matches. Encoding refuses half a character.
        return json.loads(unicodedata.normalize("NFC", json.dumps(value, ensure_ascii=False)).encode())
    except (ValueError, RecursionError) as error:
        try:  # JSON is YAML, and the reader can say where a key is repeated or the nesting too deep
            problems = yaml_parser.parse(source)[1]
        except Unreadable as unreadable:
            problems = [problem for problem in unreadable.problems if problem.rule == "over-limit"]
        if problems:
            raise Unreadable(*problems) from None
        raise Unreadable(_not_json(source, getattr(error, "pos", 0))) from None


class Schemas:
    """The schema files of a project. A broken one is reported once, and whatever rests on it is None."""

    def __init__(self, problems: list[Problem]) -> None:
        self.problems = problems
        self.files: dict[str, _File | None] = {}
        self.referred_to: set[str] = set()
        self._homes: dict[int, str] = {}
        self._registry: Registry[Any] = Registry()

    def add(self, item: Item, trusted: bool = False) -> None:
        """Read one file. The shipped ones are `trusted`: the project's tests have checked them."""
        self.files[item.file] = None
        try:
            source = text_files.load(item.path, item.file)
            file = _File(source, json.loads(source.text) if trusted else _parse(source), trusted)
        except Unreadable as unreadable:
            self.problems += unreadable.problems
            return
        meta = None if trusted else metaschema()
        found = messages.find(file.value, meta.sure[0], meta, set()) if meta else []
        self.problems += [
            file.problem("broken-schema", f.trail, *_in_json_terms(f, file.value), f.on_key) for f in found
        ]
        self.files[item.file], before = file, len(self.problems)
        if not found:
            self._visit(file.value, item.file, trusted)
        if found or any(problem.severity == "error" for problem in self.problems[before:]):
            self.files[item.file] = None
        else:
            self._registry = self._registry.with_resource(
                _address(item.file), DRAFT202012.create_resource(file.value)
            )

    def _visit(self, schema: Any, file: str, trusted: bool) -> None:
        if not isinstance(schema, dict):
            return
        self._homes[id(schema)] = file
        map_inner(schema, lambda inner: self._visit(inner, file, trusted))
        if trusted:
            return
        for keyword in schema:
            if keyword not in metaschema().fields and (meant := nearest(keyword, metaschema().fields, 0.8)):
                message = f"{shown(keyword)} is no keyword, so it does nothing"
                self.report("doubtful-schema", schema, keyword, message, f"did you mean {shown(meant)}?")
        if schema.get("format", "dice") != "dice" and nearest(schema["format"], ["dice"], 0.85):
            message = f"{shown(schema['format'])} is no format, so it checks nothing"
            self.report("doubtful-schema", schema, "format", message, "did you mean `dice`?")
        if isinstance(names := schema.get("propertyNames"), dict) and "x-ref" in names:
            message = "`x-ref` does nothing for the names of fields"
            self.report("doubtful-schema", names, "x-ref", message, "use a list, such as [torch (5)]")
        if schema.get("$schema", DRAFT).rstrip("#") != DRAFT:
            message = "schemas are read as JSON Schema 2020-12, whatever this says"
            self.report("doubtful-schema", schema, "$schema", message, f"write {DRAFT}")
        for keyword, (parse, what) in NOTATIONS.items():
            written = schema.get(keyword, ())
            texts = [written] if isinstance(written, str) else written
            for text in texts:
                try:
                    parse(text)
                except (re.error, regress.RegressError, ValueError):
                    message = f"{shown(text)} is not {what} that can be used here"
                    self.report(
                        "broken-schema", schema, keyword, message, "check its brackets and backslashes"
                    )

    def report(self, rule: str, schema: Part, keyword: str | Trail, message: str, help: str) -> None:
        """Report a problem at a keyword of a schema as it was written."""
        self.problems.append(self.problem(rule, schema, keyword, message, help))

    def report_former(self, schema: Part, trail: Trail, message: str, present: str) -> None:
        """Warn of a former name, which `check --fix` can replace."""
        problem = self.problem("former-name", schema, trail, message, f"write {shown(present, 100)}")
        self.problems.append(replace(problem, fix=json.dumps(present, ensure_ascii=False)))

    def has_problem(self, schema: Part, keyword: Trail) -> bool:
        """Whether a keyword has been warned of already."""
        at = self.problem("doubtful-schema", schema, keyword, "", "")
        return any((p.file, p.line, p.column) == (at.file, at.line, at.column) for p in self.problems)

    def problem(self, rule: str, schema: Part, keyword: str | Trail, message: str, help: str) -> Problem:
        file = self.files[self._homes[id(schema)]]
        assert file
        trail = next(trail for trail, value in _walk(file.value) if value is schema)
        trail += (keyword,) if isinstance(keyword, str) else keyword
        on_key = severity_of(rule) == "warning" and rule != "former-name"
        return file.problem(rule, trail, message, help, on_key)

    def _address_of(self, schema: Any) -> str | None:
        if isinstance(schema, dict) and id(schema) not in self._homes and fits(schema, metaschema().sure[0]):
            for name, file in self.files.items():  # a schema may be kept under a keyword that is not ours
                if file and any(value is schema for _, value in _walk(file.value)):
                    self._visit(schema, name, trusted=False)
        return _address(self._homes[id(schema)]) if id(schema) in self._homes else None

    def load(self, name: str, common: Part | None) -> tuple[Schema | None, list[Part]]:
        """A file's schema, and all the schemas that went into it, as they were written."""
        if not (file := self.files[name]):
            return None, []
        self._registry = self._registry.crawl()
        # Added again, so that it has its own `$id` even where a copied file claims the same one.
        own_last = self._registry.with_resource(_address(name), self._registry[_address(name)]).crawl()
        inliner = Inliner(own_last, self._address_of)
        try:
            own = inliner.inline(_address(name))
        except BadReference as bad:
            reference = bad.holder.get(bad.keyword, "")
            if not bad.endless and (present := self._present(bad.holder, reference)) != reference:
                message = f"{shown(reference, 100)} has a former name in it"
                self.report_former(bad.holder, (bad.keyword,), message, present)
                bad.holder[bad.keyword] = present
                return self.load(name, common)
            self._bad_reference(bad)
            return None, []
        except RecursionError:
            message = "this schema's references lead on for too long"
            self.problems.append(file.problem("over-limit", (), message, "shorten the chain"))
            return None, []
        written = [schema for schema, _ in inliner.done.values()]
        self.referred_to |= {self._homes[id(schema)] for schema in written} - {name}
        if not file.trusted:
            for idle in idle_keywords.find(Shape([own]), [*inliner.done.values()]):
                self.report("doubtful-schema", *idle)
        return Schema(name, own if isinstance(own, dict) else {} if own else {"not": {}}, common), written

    def _present(self, holder: Part, reference: str) -> str:
        """A reference, with the present name of a kind's file and of each field that it leads through."""
        address, mark, pointer = reference.partition("#")
        home = self._homes[id(holder)]
        name = posixpath.normpath(f"{home}/../{unquote(address)}") if address else home
        if name not in self.files and (name := self._renamed_files().get(name, "")):
            address = address[: address.rfind("/") + 1] + quote(posixpath.basename(name))
        if not (file := self.files.get(name)):
            return reference
        steps, part = pointer.split("/"), file.value
        for n in range(1, len(steps)):
            if not isinstance(part, dict):
                break
            if steps[n - 1] == "properties" and unquote(steps[n]) not in part:
                renamed = (key for key, field in part.items() if unquote(steps[n]) in _former_names(field))
                steps[n] = next(renamed, steps[n])
            part = part.get(unquote(steps[n]))
        return address + mark + "/".join(steps)

    def _renamed_files(self) -> dict[str, str]:
        """Each file, by the names that it had while its kind had another."""
        return {
            f"{posixpath.dirname(name)}/{old}.schema.json": name
            for name, file in self.files.items()
            if file
            for old in _former_names(file.value)
        }

    def _bad_reference(self, bad: BadReference) -> None:
        reference = bad.holder.get(bad.keyword, "")
        target, _, pointer = reference.partition("#")
        if bad.endless:
            message = "these references go round in a circle, or multiply past the limit of 10,000"
            help = "a schema may refer to itself only for something inside it, such as a field or an item"
        elif any(
            not file and target and name.endswith(target.rpartition("/")[2])
            for name, file in self.files.items()
        ):
            return  # that file is broken, and says so itself
        elif "://" in target:
            message = (
                f"{shown(reference, 100)} is not in this project, and no schema is fetched from the network"
            )
            help = "save a copy beside this file, and refer to that by its name"
        else:
            home = self.files[self._homes[id(bad.holder)]]
            assert home
            own = [f"#/$defs/{name}" for name in home.value.get("$defs", ())]
            ending = f"#{pointer}" if pointer else ""
            beside = [name.rpartition("/")[2] + ending for name in self.files if name.count("/") > 1]
            message = f"{shown(reference, 100)} points to no schema"
            help = suggestion(reference, {*(beside if target else own)} - {reference})
        self.report("broken-schema", bad.holder, bad.keyword, message, help)
