"""The plan for giving a kind another name."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from gearbook.core.base.problems import Refused
from gearbook.core.base.words import listing, shown, suggestion
from gearbook.core.catalog import Catalog
from gearbook.core.checks import kind_names
from gearbook.core.model.games import Game
from gearbook.core.reading.documents import Document
from gearbook.tools.files.mentions import in_files
from gearbook.tools.files.new_problems import new_under_other_names
from gearbook.tools.files.text_edits import Edit
from gearbook.tools.files.trial import catalog_after, project_files
from gearbook.tools.rename import linked_files, name_edits, pictures, sameness
from gearbook.tools.rename.fields import sharing
from gearbook.tools.rename.fields.places import Place, Places
from gearbook.tools.rename.fields.request import Request
from gearbook.tools.rename.fields.schema_edits import for_choice
from gearbook.tools.rename.fields.uses import Uses
from gearbook.tools.rename.kinds import guards, schema_edits
from gearbook.tools.rename.plan import Plan, family_of, new_contents, outcome_of, views_of

BY_NAME = (
    "a formula may hold `kind_of(…)` against a text with the old name, in a field or a table; "
    "list the kinds' names as its `enum` in the schema, and they will follow"
)


@dataclass(frozen=True)
class Renaming:
    catalog: Catalog
    game: Game
    old: str
    new: str

    @cached_property
    def games(self) -> dict[str, Game]:
        return {game.id: game for game in guards.sharing(self.catalog, self.game, self.old)}

    @cached_property
    def names(self) -> set[str]:
        """All that it may be called in a file, which a pack's may still be by a former one."""
        former = (name for name, kind in self.game.former_kinds.items() if kind == self.old)
        return {self.old, *former} - {self.new}

    def new_id(self, id: str) -> str:
        game, kind, name = id.split("/")
        return f"{game}/{self.new}/{name}" if game in self.games and kind in self.names else id

    def moves(self) -> dict[str, str]:
        moved = {}
        for item in project_files(self.catalog.root, ["catalog"]):
            game, kind, *inner = [*item.file.split("/"), ""][1:]
            if game in self.games and kind in self.names and inner[0]:
                moved[item.file] = "/".join(["catalog", game, self.new, *inner[:-1]])
        for whole in (game.schemas[self.old] for game in self.games.values()):
            for schema in (whole, *whole.extensions):
                moved[schema.file] = f"{schema.file.rpartition('/')[0]}/{self.new}.schema.json"
        return {file: target for file, target in moved.items() if file != target}

    def in_documents(self, views: list[Catalog]) -> Iterator[tuple[Document, Edit]]:
        for view in views:
            for name in kind_names.find(view.rulebook, self.game):
                if name.typed in self.names and name.document.game in self.games:
                    yield name.document, (*name.span, self.new)
        for document, mention in in_files(views):
            steps = mention.name.split("/")
            if steps[1:] and steps[-2] in self.names and self.new_id(mention.id) != mention.id:
                steps[-2] = self.new
                yield from (
                    (document, edit) for edit in name_edits.respelt(document, mention, "/".join(steps))
                )
        for document in self.catalog.documents:
            for n, former in enumerate(document.fields.get("formerly", ())):
                if document.game in self.games and former.startswith(f"{self.old}/"):
                    name = self.new + former.removeprefix(self.old)
                    yield document, name_edits.replaced(document, document.root.at(("formerly", n)), name)

    @cached_property
    def _places(self) -> Places:
        return Places(self.catalog.root, family_of(self.catalog, self.game))

    @cached_property
    def choices(self) -> list[Place]:
        """The fields and columns that have its name as a choice, which stands for it."""
        views = views_of(self.catalog)
        named = sharing.naming_kind(views, self.game, self._places, self.old)
        shared = (sharing.shared_with(views, self._places, self.request(place)) for place in named)
        return sorted({place for group in shared for place in group if place in self._places})

    def request(self, place: Place) -> Request:
        return Request(self.game, place, self.old, self.new, is_choice=True)

    def in_schemas(self, moved: dict[str, str]) -> Iterator[tuple[str, Edit]]:
        texts, own = schema_edits.read_all(self.catalog), self.game.schemas[self.old].file
        yield from ((own, edit) for edit in schema_edits.former_name(texts[own], self.old, self.new))
        for file, text in texts.items():
            yield from ((file, edit) for edit in schema_edits.to_moved_files(file, text, moved))
        for file, text in schema_edits.of_games(texts, self.games.values()).items():
            yield from ((file, edit) for edit in schema_edits.renamed_in_lists(text, self.names, self.new))
        if self.choices:
            family = family_of(self.catalog, self.game)
            yield from for_choice(self._places, family, self.choices, self.request(self.choices[0]))


def _owner(catalog: Catalog, id: str) -> tuple[Game, str]:
    """The game and the kind that `GAME/KIND` names, if it is that game's to rename."""
    name, _, kind = id.partition("/")
    if not (game := catalog.all_games.get(name)):
        raise Refused(f"there is no game {shown(name)}", suggestion(name, catalog.all_games))
    guards.require_sound_schemas(catalog, game)
    kind = game.present_kind(kind)
    if kind not in game.equipment:
        if kind in game.schemas or kind == "tables":
            raise Refused(f"every game has the kind {shown(kind)}, so it cannot be renamed")
        if found := next((each for each in catalog.entries if each.endswith(f"/{kind}")), None):
            raise Refused(f"{name} has no kind {shown(kind)}", f"did you mean the entry {shown(found, 120)}?")
        raise Refused(f"{name} has no kind {shown(kind)}", suggestion(kind, game.equipment))
    first = guards.sharing(catalog, game, kind)[0]
    if first.document.shipped:
        message = f"{first.id}/{kind} comes with Gearbook, so it cannot be renamed"
        raise Refused(message, "a pack's schema can give it another `title`")
    if first is not game:
        raise Refused(f"{name} has its {kind} from {first.id}", f"rename {first.id}/{kind}, and packs follow")
    return game, kind


def draft_kind(renaming: Renaming) -> Plan:
    """The result is not yet held against the catalog as it is."""
    catalog, game, old, new = renaming.catalog, renaming.game, renaming.old, renaming.new
    guards.refuse_unfit_name(new, renaming.games.values(), old)
    moved = renaming.moves()
    guards.refuse_links_and_rivals(catalog, moved)

    edits = defaultdict[str, list[Edit]](list, {file: [] for file in moved})
    for document, edit in (*renaming.in_documents(views_of(catalog)), *pictures.readdressed(catalog, moved)):
        if not document.shipped:
            edits[document.file].append(edit)
    for file, edit in renaming.in_schemas(moved):
        edits[file].append(edit)
    aliases = linked_files.find_aliases(catalog.root)
    linked_files.refuse_stranding(catalog.root, moved, aliases)
    changes = new_contents(catalog.root, edits, aliases)

    notes = []
    if title := game.schemas[old].shape.get("title"):
        notes.append(f"its title is still {shown(title)}, in {moved[game.schemas[old].file]}")
    return Plan(f"{game.id}/{new}", "", changes, moved, notes)


def _with_choices(plan: Plan, renaming: Renaming, processes: int) -> tuple[Plan, Catalog]:
    """The plan with each use of the choices that go along, and the catalog that it makes."""
    catalog, outcome = renaming.catalog, outcome_of(plan.changes, plan.moved)
    if not renaming.choices:
        return plan, catalog_after(catalog.root, outcome, processes=processes)
    games = [each.id for each in family_of(catalog, renaming.game)]
    uses, after = Uses(catalog.root, renaming.request(renaming.choices[0]), games, processes).rewritten(
        outcome
    )
    sources = {target: file for file, target in plan.moved.items()}
    changes = {**plan.changes, **{sources.get(file, file): content for file, content in uses.items()}}
    named = listing(map(str, renaming.choices), "and")
    notes = [*plan.notes, f"the choice {shown(renaming.old)} of {named} stands for it, and is renamed too"]
    return replace(plan, changes=changes, notes=notes), after


def plan_kind(catalog: Catalog, id: str, new: str, processes: int = 1) -> Plan:
    """`id` is `GAME/KIND`. The catalog need not be checked: that is done only if the result has a problem."""
    game, old = _owner(catalog, id)
    if new == old:
        raise Refused(f"{game.id}/{old} is already called {shown(new)}")
    renaming = Renaming(catalog, game, old, new)
    plan, after = _with_choices(draft_kind(renaming), renaming, processes)
    added = new_under_other_names(catalog.checked(processes), after, plan.moved) if after.problems else []
    for each in (each for each in added if each.rule != "former-name"):
        is_by_formula = each.rule in ("example-fails", *guards.games_checks(catalog))
        help = BY_NAME if is_by_formula else "mend that by hand first"
        raise Refused(f"renaming would break {each.file}: {each.message}, so nothing was changed", help)
    signs = ["kind_of", *(place.keys[-1] for place in renaming.choices)]
    if what := sameness.first_difference(catalog, after, sameness.NewName(game.base, old, new, signs, True)):
        raise Refused(f"renaming would change {what}, so nothing was changed", BY_NAME)
    return plan
