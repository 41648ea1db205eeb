"""A kind that starts as a copy of another: the same fields, the same rules, and a place in the same lists."""

from collections.abc import Iterator

from gearbook.core.base.problems import Refused
from gearbook.core.base.words import in_quotes, nearest, shown
from gearbook.core.catalog import Catalog
from gearbook.core.checks import kind_names
from gearbook.core.checks.kind_names import KindName
from gearbook.core.model.entries import Entry
from gearbook.tools.files.text_edits import Edit, line_end, retyped
from gearbook.tools.files.writer import path_of
from gearbook.tools.rename.kinds import guards, schema_edits


def new_schemas(catalog: Catalog, entry: Entry, kind: str) -> dict[str, bytes]:
    """Copies of the schema of an entry's kind, and of those with which packs add to it."""
    games = guards.sharing(catalog, entry.game, entry.kind)
    guards.refuse_unfit_name(kind, games)
    lack, file = f"{entry.game.id} has no kind {shown(kind)}", f"schemas/{entry.game.id}/{kind}.schema.json"
    if meant := nearest(kind, set(entry.game.equipment) - {entry.kind}, 0.8):
        raise Refused(lack, f"did you mean {shown(meant)}? For a new kind, add {file} first")
    if games[0] is not entry.game:
        example = f'{{"$ref": "../{games[0].id}/{entry.kind}.schema.json"}}'
        how = f"add {file}" if games[0].document.shipped else f"add {file}, which may be just {example}"
        raise Refused(lack, how)
    texts, copies = schema_edits.read_all(catalog), {}
    for game in games:
        for schema in (game.schemas[entry.kind], *game.schemas[entry.kind].extensions):
            copy = f"{schema.file.rpartition('/')[0]}/{kind}.schema.json"
            if path_of(catalog.root, copy).exists():
                raise Refused(f"{copy} already exists, and is no kind's schema", "choose another name")
            text = schema_edits.copy_for(texts[schema.file], kind)
            copies[copy] = retyped(text.encode(), schema_edits.added_to_lists(text, entry.kind, kind))
    return copies


def _beside(name: KindName, kind: str) -> Edit:
    """Another kind after one in a `for` or a `from`."""
    node, holder, text, end = name.node, name.holder, name.document.source.text, name.span[1]
    assert node
    if name.role == "from":
        is_on_own_line = not text[text.rfind("\n", 0, node.start) + 1 : node.start].strip()
        if node.style or is_on_own_line:
            return end, end, f", {kind}"
        return node.start, node.end, in_quotes(f"{node.content}, {kind}")  # in braces, a comma ends a key
    assert holder
    if holder is node:
        return name.span[0] - len(node.style), node.end, f"[{name.typed}, {kind}]"
    if holder.style:
        return node.end, node.end, f", {kind}"
    indent = " " * (holder.start - text.rfind("\n", 0, holder.start) - 1)
    return line_end(text, end), line_end(text, end), f"\n{indent}- {kind}"


def edits(views: list[Catalog], entry: Entry, kind: str) -> Iterator[tuple[str, Edit]]:
    games = guards.sharing(views[0], entry.game, entry.kind)
    for view in views:
        for name in kind_names.find(view.rulebook, entry.game):
            is_of_kind = name.typed == entry.kind and view.all_games[name.document.game] in games
            if is_of_kind and name.role != "other":
                yield name.document.file, _beside(name, kind)
    for file, text in schema_edits.of_games(schema_edits.read_all(views[0]), games).items():
        yield from ((file, edit) for edit in schema_edits.added_to_lists(text, entry.kind, kind))
