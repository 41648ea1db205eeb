"""The plan for a field or a choice. The schemas are edited, and then each `former-name` is fixed."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from gearbook.core.base.problems import Lacks, Refused
from gearbook.core.base.words import listing, shown, slug
from gearbook.core.catalog import Catalog
from gearbook.core.formulas.rules import ENTRY, Procedure, Question, Stat, nodes
from gearbook.core.model.games import Game
from gearbook.tools.files.field_edits import edited
from gearbook.tools.files.new_problems import new_under_other_names
from gearbook.tools.files.text_edits import Edit, resaved, retyped
from gearbook.tools.files.writer import path_of
from gearbook.tools.rename import sameness
from gearbook.tools.rename.fields import schema_edits, sharing
from gearbook.tools.rename.fields.places import Place, Places
from gearbook.tools.rename.fields.request import Request, items_of, shape_at
from gearbook.tools.rename.fields.uses import Uses
from gearbook.tools.rename.plan import Plan, family_of, views_of


@dataclass(frozen=True)
class Draft:
    """`places` are all that have the name; `stats`, the ids of the derived stats that go with a field."""

    places: list[Place]
    stats: list[str]
    changes: dict[str, bytes]
    after: Catalog


def _require_sound(catalog: Catalog, family: list[Game]) -> None:
    """A file that cannot be read whole may have the name where nobody can rewrite it."""
    others = (game for game in catalog.all_games.values() if game not in family)
    apart = tuple(f"{top}/{game.id}/" for game in others for top in ("catalog", "schemas"))
    for error in catalog.errors:
        if not error.file.startswith(apart):
            raise Lacks(f"{error.file} has a mistake; run `gearbook check` and mend that first", broken=True)


def _require_own(family: list[Game], renamed: list[Place], request: Request) -> None:
    for game in (each for each in family if each.document.shipped):
        for place in renamed:
            shape = shape_at(game, place)
            if request.old in items_of(shape).choices if request.is_choice else shape.parts:
                message = f"{shown(request.old)} of {game.id}/{place.kind} comes with Gearbook"
                raise Refused(f"{message}, so it cannot be renamed", "a pack's schema can retitle it")


def _require_free(views: list[Catalog], family: list[Game], renamed: list[Place], request: Request) -> None:
    new = request.new
    for place in renamed:
        for game in (each for each in family if place.kind in each.schemas):
            where = f"{game.id}/{place.kind}"
            if request.is_choice:
                if new in items_of(shape_at(game, place)).choices:
                    help = "to make the two one, move the entries over with `gearbook set`"
                    raise Refused(f"{shown(new)} is a choice of {game.id}/{place} already", help)
                continue
            taken = [*items_of(shape_at(game, place.holder)).fields]
            if not place.keys[1:]:
                taken += game.schemas[place.kind].possible_edits
                for view in views:
                    taken += view.rulebook.library.stats_for(game, [place.kind])
            if new in taken:
                raise Refused(f"{where} has a field or a stat {shown(new)} already", "choose another name")


def _refuse_name_of_kind(
    views: list[Catalog], places: Places, renamed: list[Place], request: Request
) -> None:
    game, old = request.game, request.old
    if not request.is_choice or old not in game.equipment:
        return
    if any(place in renamed for place in sharing.naming_kind(views, game, places, old)):
        help = f"`gearbook rename {game.id}/{old} {slug(request.new)}` renames both"
        raise Refused(f"the choice {shown(old)} stands for the kind of that name", help)


def _stats_of_that_name(views: list[Catalog], family: list[Game], renamed: list[Place]) -> Iterator[Stat]:
    for place in (each for each in renamed if not each.keys[1:]):
        for view in views:
            for game in family:
                stats = view.rulebook.library.stats_for(game, [place.kind]).get(place.keys[0], ())
                yield from (stat for stat in stats if stat.name == place.keys[0])


def _with_keys(catalog: Catalog, stats: Iterable[Stat], new: str) -> dict[str, bytes]:
    """A stat keeps its file and its page, and says its new `key`."""
    changes = {}
    for entry in filter(None, (stat.entry for stat in stats)):
        document = entry.set_by.get("key", entry.documents[0])
        if document.shipped:
            raise Refused(f"{entry.id} has that name too, and comes with Gearbook, so it cannot be renamed")
        if new == entry.slug.replace("-", "_") and document is entry.documents[0]:
            text = edited(document, entry.schema, {}, ["key"])
        else:
            text = edited(document, entry.schema, {"key": new})
        data = path_of(catalog.root, document.file).read_bytes()
        changes[document.file] = resaved(data, document.source.text, text)
    return changes


def draft(catalog: Catalog, request: Request, processes: int = 1) -> Draft:
    """Nothing is written, and the result is not yet held against the catalog as it is."""
    family, views = family_of(catalog, request.game), views_of(catalog)
    _require_sound(catalog, family)
    places = Places(catalog.root, family)
    renamed = sharing.shared_with(views, places, request)
    _require_own(family, renamed, request)
    _require_free(views, family, renamed, request)
    _refuse_name_of_kind(views, places, renamed, request)

    edits: dict[str, list[Edit]] = {}
    edit_schemas = schema_edits.for_choice if request.is_choice else schema_edits.for_field
    for file, edit in edit_schemas(places, family, renamed, request):
        edits.setdefault(file, []).append(edit)
    stats = [] if request.is_choice else [*_stats_of_that_name(views, family, renamed)]
    changes = _with_keys(catalog, stats, request.new)
    for file, own in edits.items():
        data = path_of(catalog.root, file).read_bytes()
        if (new := retyped(data, own)) != data:
            changes[file] = new
    if not changes:
        raise Refused(
            f"{shown(request.old)} is written where a reference cannot be followed; rename it by hand"
        )
    uses, after = Uses(catalog.root, request, [game.id for game in family], processes).rewritten(changes)
    described = [each for each in renamed if each in places]
    ids = sorted({stat.entry.id for stat in stats if stat.entry})
    return Draft(described, ids, changes | uses, after)


def _refuse_lookup_by_text(view: Catalog, request: Request) -> None:
    """As in `entry[key] for key in ['weight']`, which would find nothing, and might never say so."""
    for rule in view.rulebook.library.kinds:
        if rule.entry and rule.entry.game.base is request.game.base:
            found = [*nodes([rule.tree, rule.parts])]
            is_by_text = any(node[:2] == ("index", ENTRY) for node in found)
            if is_by_text and ("value", request.old) in found:
                message = f"{rule.entry.id} looks up {shown(request.old)} by a text, which cannot be followed"
                raise Refused(f"{message}, so nothing was changed", "name the field itself there")


def _has_as_text(rule: Procedure, word: str) -> bool:
    inputs = rule.inputs.values() if isinstance(rule, Question) else ()
    is_listed = any(word in (input.choices or ()) for input in inputs)
    return is_listed or ("value", word) in nodes([rule.tree, rule.parts])


def _way_out(after: Catalog, request: Request) -> str:
    """Which rules still have the name, and how readers get the new one without a rename."""
    rules = (rule for view in views_of(after) for rule in view.rulebook.library.kinds)
    entries = (rule.entry for rule in rules if rule.entry and _has_as_text(rule, request.old))
    ids = sorted({entry.id for entry in entries if entry.game.base.id == request.game.base.id})
    keyword = "x-labels" if request.is_choice else "title"
    help = f"to change only what readers see, use `{keyword}` in its schema"
    if not ids:
        return help
    return (
        f"{shown(request.old)} is a plain text in {listing(ids, 'and', 3)}, which cannot be followed; {help}"
    )


def _refuse_new_problems(before: Catalog, after: Catalog, request: Request) -> None:
    _require_sound(before, family_of(before, request.game))
    for each in new_under_other_names(before, after, {}):
        if each.severity == "error" or each.rule == "former-name":
            message = f"renaming would break {each.file}:{each.line} ({each.message}), so nothing was changed"
            raise Refused(message, _way_out(after, request))


def plan_field(catalog: Catalog, request: Request, processes: int = 1) -> Plan:
    """The catalog need not be checked: that is done only if the result has a problem."""
    drafted, notes = draft(catalog, request, processes), []
    if not request.is_choice:
        for view in views_of(catalog):
            _refuse_lookup_by_text(view, request)
    if drafted.after.problems:
        _refuse_new_problems(catalog.checked(processes), drafted.after, request)
    keys = {key for place in drafted.places for key in place.keys[-1:]}
    name = sameness.NewName(request.game.base, request.old, request.new, keys, request.is_choice)
    if what := sameness.first_difference(catalog, drafted.after, name):
        raise Refused(
            f"renaming would change {what}, so nothing was changed", _way_out(drafted.after, request)
        )
    if others := [str(place) for place in drafted.places[1:]]:
        named = listing(others, "and", len(others))
        notes.append(f"also renamed, as they share a formula, a total or a schema with it: {named}")
    for id in drafted.stats:
        notes.append(f"the stat {id} has that name too, so its `key` is now {shown(request.new)}")
    return Plan(request.new, "", drafted.changes, {}, notes)
