"""What there is to know before typing an entry of a kind: its fields, its derived stats and its checks."""

from dataclasses import dataclass

from gearbook.core.base.problems import Lacks, Refused
from gearbook.core.base.words import did_you_mean, listing, nearest, shown, suggestion
from gearbook.core.catalog import Catalog
from gearbook.core.formulas.rules import Check
from gearbook.core.model.games import Game
from gearbook.core.schema.shapes import Shape
from gearbook.display.fields import Field, fields_of, one_is_required
from gearbook.display.kinds import kind_order, kind_title
from gearbook.display.values import title
from gearbook.tools.explain.rules import Explanation, explanations, of_check


@dataclass(frozen=True)
class DerivedStat:
    key: str
    title: str
    description: str


@dataclass(frozen=True)
class KindExplanation:
    """`added_by` has the pack that brings each field, by its key. `common` are the keys of any entry."""

    title: str
    path: str
    description: str
    note: str
    fields: list[Field]
    added_by: dict[str, str]
    common: list[str]
    stats: list[DerivedStat]
    checks: list[Explanation]


def _added_by(game: Game, kind: str) -> dict[str, str]:
    found: dict[str, str] = {}
    for pack in game.lineage:
        if pack.extends and kind in pack.extends.schemas and pack.shares(kind, pack.extends):
            before = pack.extends.schemas[kind].shape.fields
            found |= {key: pack.id for key in pack.schemas[kind].shape.fields if key not in before}
    return found


def _units_in_words(game: Game, shape: Shape) -> list[str]:
    used = {each.get("x-measure") for field in shape.fields.values() for each in (field, field.item())}
    units = game.notation.units
    return [f"Amounts of {each} are in {listing(units[each], 'or', 20)}." for each in units if each in used]


def explain_kind(view: Catalog, game: Game, kind: str) -> KindExplanation:
    """`view` has the game or pack with only what it extends. `kind` may be `tables/NAME`."""
    schema = game.schemas[kind]
    shape = Shape([schema.own])
    stats = [
        DerivedStat(stat.name, title(stat.shape, stat.name), stat.shape.get("description", ""))
        for stat in view.stats(game, kind)
    ]
    rules = view.rulebook.library.applied.get((game.base, schema.file), ())
    checks = [rule.entry for rule in rules if isinstance(rule, Check)]
    return KindExplanation(
        kind_title(view.entries, game, kind),
        f"catalog/{game.id}/{kind}.yaml" if "/" in kind else f"catalog/{game.id}/{kind}/",
        shape.get("description", ""),
        " ".join(filter(None, [one_is_required(shape), *_units_in_words(game, shape)])),
        fields_of(shape),
        _added_by(game, kind),
        [key for key in (*schema.shared, *sorted(schema.possible_edits)) if key not in shape.fields],
        stats,
        [of_check(check.id, check.fields, check.set_by) for check in checks],
    )


def find_kind(catalog: Catalog, id: str) -> KindExplanation | None:
    """For `GAME/KIND` or `GAME/tables/NAME`."""
    name, _, kind = id.partition("/")
    game = catalog.all_games.get(name)
    if not game or (kind := game.present_kind(kind)) not in game.schemas:
        return None
    return explain_kind(catalog.with_pack(name) if game.extends else catalog.source_only, game, kind)


def _refusal_in(catalog: Catalog, game: Game, kind: str) -> Refused | Lacks:
    if kind in game.broken_kinds:
        return Lacks(f"the schema of {game.id}/{kind} has a mistake; run `gearbook check`", broken=True)
    tables = [each for each in game.schemas if "/" in each]
    equipment = sorted(game.equipment, key=kind_order(game, game.lineage))
    kinds = [each for each in dict.fromkeys([*equipment, *game.schemas]) if "/" not in each]
    folder, _, name = kind.partition("/")

    def choice(among: list[str]) -> str:
        ids = {each.rpartition("/")[2]: f"{game.id}/{each}" for each in among}
        meant = nearest(name or kind, ids)
        return did_you_mean(ids[meant]) if meant else ""

    def every(among: list[str]) -> str:
        return suggestion("", [f"{game.id}/{each}" for each in among])

    if not kind:
        return Refused(f"{game.id} is a game, so give one of its kinds", every(kinds))
    if kind == "tables":
        return Refused("each table has fields of its own", every(tables))
    if folder == "tables":
        return Refused(f"{game.id} has no table {shown(name)}", choice(tables) or every(tables))
    own = [each.rule for found in explanations(catalog).values() for each in found if each.game == game.id]
    if folder == "checks":
        return Refused(f"{game.id} has no check {shown(name)}", suggestion(name, own))
    if folder in kinds:
        message = f"{shown(f'{game.id}/{kind}')} is no kind"
        return Refused(message, f"use {shown(f'{game.id}/{folder}')}, or `gearbook show` for an entry")
    help = choice(kinds) or choice([*tables, *own]) or every(kinds)
    return Refused(f"{game.id} has no kind or rule {shown(kind)}", help)


def refusal(catalog: Catalog, id: str) -> Refused | Lacks:
    """Why a name is that of no kind and no rule, with the nearest that is."""
    name, _, kind = id.partition("/")
    if game := catalog.all_games.get(name):
        return _refusal_in(catalog, game, kind)
    if any(error.file == f"catalog/{name}/game.yaml" for error in catalog.errors):
        return Lacks(f"catalog/{name}/game.yaml has a mistake; run `gearbook check`", broken=True)
    if kind:
        return Refused(f"there is no game {shown(name)}", suggestion(name, catalog.all_games))
    games = catalog.all_games.values()
    if ids := [f"{game.id}/{name}" for game in games if name in game.schemas]:
        return Refused(f"{shown(name)} is a kind, so give its game too", suggestion("", ids))
    return Refused(f"there is no rule {shown(name)}", suggestion(name, explanations(catalog)))
