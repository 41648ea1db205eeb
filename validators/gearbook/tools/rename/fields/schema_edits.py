"""The edits to the schema files that rename a field or a choice, and record what it was called."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from gearbook.core.base.words import fold
from gearbook.core.model import bundles
from gearbook.core.model.games import KEY_FORMS, Game
from gearbook.core.reading.documents import Node
from gearbook.core.schema.shapes import Shape, kinds_of
from gearbook.display.values import title
from gearbook.tools.files import json_edits
from gearbook.tools.files.text_edits import Edit
from gearbook.tools.rename.fields.places import Place, Places, Written
from gearbook.tools.rename.fields.request import Request, items_of, shape_at

InFile = tuple[str, Edit]


def _as_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def _respelt(part: Written, nodes: Iterable[Node | None], names: Mapping[str, str]) -> Iterator[InFile]:
    for node in nodes:
        if node and isinstance(node.content, str) and names.get(node.content, node.content) != node.content:
            yield part.file, (node.start, node.end, _as_json(names[node.content]))


def _keys(part: Written, keyword: str) -> list[Node | None]:
    return [node.key for node in part.named(keyword).values()]


def _set(part: Written, values: dict[str, Any]) -> Iterator[InFile]:
    """Keywords that it has get these values, and the others are added."""
    if not isinstance(part.node.content, dict):  # it is `true`
        yield part.file, (*part.node.span, _as_json(values))
        return
    for keyword, value in values.items():
        if node := part.member(keyword):
            yield part.file, (node.start, part.value(keyword)[1], _as_json(value))
    added = {keyword: value for keyword, value in values.items() if not part.member(keyword)}
    yield from ((part.file, edit) for edit in json_edits.additions(part.text, added, part.node.start))


def _formerly(part: Written) -> list[Any]:
    found = part.value("x-formerly")[0]
    return found if isinstance(found, list) else []


def _notes_on(part: Written, field: Shape, place: Place, request: Request) -> dict[str, Any]:
    """A title that only spells out the key follows it. It is added up, or not, as before."""
    old, new = request.old, request.new
    notes: dict[str, Any] = {"x-formerly": [*(each for each in _formerly(part) if each != new), old]}
    if fold(field.get("title", "")) == fold(title(Shape([]), old)):
        notes["title"] = title(Shape([]), new)
    was, would_be = (
        bundles.totalled(Shape([{"properties": {key: {"allOf": field.sure}}}])) for key in (old, new)
    )
    if bool(was) != bool(would_be) and len(place.keys) == 1:
        notes["x-total"] = bool(was)
    return notes


def _in_holder(part: Written, request: Request) -> Iterator[InFile]:
    """What describes the entry or the row that has the field."""
    nodes = [*_keys(part, "properties"), *_keys(part, "dependentSchemas"), *_keys(part, "dependentRequired")]
    nodes += [*part.texts("required"), *part.texts("x-key")]
    for needed in part.named("dependentRequired").values():
        nodes += needed.content if isinstance(needed.content, list) else []
    if names := part.member("propertyNames"):
        nodes += part.inner(names).texts("enum")
    yield from _respelt(part, nodes, {request.old: request.new})
    for node in part.texts("x-sentence"):
        sentence = re.sub(rf"\{{\s*{re.escape(request.old)}\s*\}}", f"{{{request.new}}}", str(node.content))
        yield from _respelt(part, [node], {str(node.content): sentence})


def _limit_path(path: str, holder: Place, game: Game, renamed: list[Place], new: str) -> str:
    """`x-at-most`, which leads from a field's neighbours through any entries that they name."""
    steps, holders = [], [holder]
    for key in path.split("."):
        here = [each.within(key) for each in holders]
        steps.append(new if any(each in renamed for each in here) else key)
        holders = [Place(kind) for each in here for kind in kinds_of(shape_at(game, each))] or here
    return ".".join(steps)


def _mentions(places: Places, game: Game, renamed: list[Place], request: Request) -> Iterator[InFile]:
    """The keywords by which another field or kind names it."""
    plain, *totals = ((form.format(request.old), form.format(request.new)) for form in KEY_FORMS)
    has_totals = any(request.old in bundles.totalled(shape_at(game, each.holder)) for each in renamed)
    for place, parts in places.items():
        names = dict(totals if has_totals else [])
        if (place.holder if place.keys else place).within(request.old) in renamed:
            names |= [plain]
        for part in parts:
            yield from _respelt(part, [*part.texts("x-columns"), *part.texts("x-repeats")], names)
            for node in part.texts("x-at-most"):
                path = _limit_path(str(node.content), place.holder, game, renamed, request.new)
                yield from _respelt(part, [node], {str(node.content): path})
            for each in renamed:
                if each.kind.startswith("tables/"):
                    table = each.kind.removeprefix("tables/")
                    ties = {f"{table}.{request.old}": f"{table}.{request.new}"}
                    yield from _respelt(part, part.texts("x-rows"), ties)


def for_field(places: Places, family: list[Game], renamed: list[Place], request: Request) -> Iterator[InFile]:
    for place in renamed:
        for part in places.get(place.holder, ()):
            yield from _in_holder(part, request)
        # Packs that do not apply together may each bring the field.
        owners = [game for game in family if shape_at(game, place).parts]
        for game in (each for each in owners if each.extends not in owners):
            parts = places.described(place)
            own = [each for each in parts if each.file.startswith(f"schemas/{game.id}/")]
            for each in (own or parts)[:1]:
                yield from _set(each, _notes_on(each, shape_at(game, place), place, request))
    for game in family:
        yield from _mentions(places, game, renamed, request)


def without_former_name(part: Written, name: str, title: str) -> Iterator[InFile]:
    """For a field whose former name means something else now. It gets back the `title` that it had."""
    if name not in _formerly(part):
        return
    schema, end = json.JSONDecoder().raw_decode(part.text, part.node.start)
    schema |= {"title": title, "x-formerly": [each for each in _formerly(part) if each != name]}
    if not schema["x-formerly"]:
        del schema["x-formerly"]
    yield part.file, (part.node.start, end, json_edits.format_at(part.text, part.node.start, schema))


def _with_former_choice(part: Written, old: str, new: str) -> list[Any]:
    names = [each for each in _formerly(part) if not isinstance(each, dict)]
    pairs = (pair for each in _formerly(part) if isinstance(each, dict) for pair in each.items())
    return [*names, {was: new if now == old else now for was, now in pairs if was != new} | {old: new}]


def for_choice(
    places: Places, family: list[Game], renamed: list[Place], request: Request
) -> Iterator[InFile]:
    old, new = request.old, request.new
    for place in renamed:
        listing = [
            part
            for part in places.described(place)
            if any(node.content == old for node in (*part.texts("enum"), *part.texts("const")))
        ]
        has_choices = any(items_of(shape_at(game, place)).choices for game in family)
        if has_choices and not listing:  # a field of that name, with other choices
            continue
        for part in places.get(place, ()):
            nodes = [
                node for keyword in ("enum", "const", "default", "examples") for node in part.texts(keyword)
            ]
            yield from _respelt(part, [*nodes, *_keys(part, "x-labels")], {old: new})
        for part in listing or places.described(place)[:1]:
            yield from _set(part, {"x-formerly": _with_former_choice(part, old, new)})
