"""The reasons not to rename an entry. Each raises before anything is written."""

from collections.abc import Iterator
from typing import Any

from gearbook.core.base.problems import Lacks, Refused, Unreadable
from gearbook.core.base.words import fold, shown
from gearbook.core.catalog import Catalog
from gearbook.core.model.entries import Entry
from gearbook.core.reading import text_files
from gearbook.core.reading.folders import Item
from gearbook.core.schema.file_schema import Schema
from gearbook.core.schema.parts import map_inner
from gearbook.core.schema.shapes import Shape, kinds_of
from gearbook.tools.diff.differences import compare
from gearbook.tools.files.mentions import files
from gearbook.tools.files.new_problems import new_under_other_names
from gearbook.tools.files.trial import project_files


def refuse_hidden_mentions(views: list[Catalog], entry: Entry) -> None:
    """A file that cannot be read whole may name the entry where nobody can rewrite it."""
    catalog = views[0]
    if not catalog.errors:
        return
    whole = {document.file for view in views for document, _ in files(view) if not document.faulty}
    whole |= {file for game in catalog.games.values() for file in game.pictures}
    own = {document.file for document in entry.documents}
    for item in project_files(catalog.root, ["catalog"]):
        if item.file not in whole and (item.file in own or _may_name(item, entry)):
            message = f"{item.file} may name {entry.id}, but a mistake keeps it from being read"
            raise Lacks(f"{message}; run `gearbook check` and mend that first", broken=True)


def _may_name(item: Item, entry: Entry) -> bool:
    try:
        text = fold(text_files.load(item.path, item.file).text)
    except Unreadable:
        return True
    return any(fold(name) in text for name in (entry.slug, *entry.fields.get("formerly", ())))


def _parts(schema: Schema) -> Iterator[tuple[str, Shape]]:
    """Every part of a schema, conditions included, with the field that it is about."""
    waiting: list[tuple[str, Any]] = [("", schema.own)]
    seen = set()
    while waiting:
        key, part = waiting.pop()
        if isinstance(part, dict) and (key, id(part)) not in seen:
            seen.add((key, id(part)))
            yield key, Shape([part])
            inner: list[Any] = []
            map_inner({word: each for word, each in part.items() if word != "properties"}, inner.append)
            waiting += [*part.get("properties", {}).items(), *((key, each) for each in inner)]


def refuse_title_in_schema(catalog: Catalog, entry: Entry) -> None:
    """As in `"if": {"properties": {"name": {"const": "Pike"}}}`."""
    for game in catalog.all_games.values():
        if entry.game in game.lineage and (schema := game.schemas.get(entry.schema_key)):
            for each in (*schema.extensions, schema):
                if any(key == "name" and entry.name in shape.choices for key, shape in _parts(each)):
                    raise Refused(f"{each.file} names {shown(entry.name)}; change that first")


def refuse_built_in(catalog: Catalog, entry: Entry) -> None:
    """A schema that spells out the name would stop applying, and nothing would say so."""
    base = entry.game.base
    family = sorted((g for g in catalog.all_games.values() if g.base is base), key=lambda g: len(g.lineage))
    for schema in dict.fromkeys(schema for game in family for schema in game.schemas.values()):
        parts = list(_parts(schema))
        lists = {key for key, shape in parts if entry.kind in kinds_of(shape)}
        for key, shape in parts:
            as_rows = entry.kind == "tables" and shape.get("x-rows", "").partition(".")[0] == entry.slug
            if as_rows or (key in lists and entry.slug in shape.choices):
                file = (schema, *schema.extensions)[-1].file
                raise Refused(f"{file} names {shown(entry.slug)}, so {entry.id} cannot be renamed")


def quotes(value: Any, entry: Entry) -> bool:
    """Whether a derived stat has an entry's name in it, and so may follow that. An amount is text too."""
    if not isinstance(value, str | list):
        return False
    return any(fold(name) in fold(str(value)) for name in (entry.name, entry.slug))


def refuse_side_effects(
    catalog: Catalog, after: Catalog, moved: dict[str, str], entry: Entry, id: str
) -> None:
    """The game must come out the same with any pack, but for the one name."""
    for each in new_under_other_names(catalog, after, moved):
        if each.severity == "error":
            raise Refused(f"renaming would break {each.file}: {each.message}; nothing was changed")
    for change in compare(catalog, after).changes:
        changed = [each.titles[0] for each in change.derived if not quotes(each.before, entry)]
        changed += [each.titles[0] for each in change.fields if each.path != ("name",)]
        if change.status in ("withdrawn", "restored"):
            changed.append("withdrawn")
        if changed:
            where = f" with {change.under} chosen" if change.under else ""
            raise Refused(
                f"renaming would change {shown(changed[0])} of {change.former_id or change.id}{where}, "
                "which depends on the old or the new name; nothing was changed"
            )
    if after.home_of(entry.game.id).entries.find_id(entry.game.id, [], entry.id) != id:
        raise Refused(f"{entry.id} would no longer find the entry, so nothing was changed")
