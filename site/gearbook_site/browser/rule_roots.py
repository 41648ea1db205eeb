"""What each page that runs a game's rules needs of them. `calculators.py` has that of a calculator."""

from gearbook.core.formulas.rules import Modifier
from gearbook.core.model.entries import Entry
from gearbook.core.model.games import Game
from gearbook.display.entries import WordedView
from gearbook_site.browser import kits
from gearbook_site.browser.rules_json import Roots, RulesWriter, blank_entry, named_kinds
from gearbook_site.pages.kinds import loadout_lists


def _entries(view: WordedView, base: Game) -> list[Entry]:
    return [entry for entry in view.entries.values() if entry.game.base is base]


def _every_kind(view: WordedView, base: Game) -> list[Entry]:
    family = (game for game in view.catalog.games.values() if game.base is base)
    return [blank_entry(game, key, view.entries.schema(game, key)) for game in family for key in game.schemas]


def _modifiers(view: WordedView, base: Game) -> list[Modifier]:
    every = view.catalog.rulebook.library.modifiers.values()
    return [modifier for modifier in every if modifier.entry.game.base is base]


def for_loadouts(view: WordedView, base: Game) -> RulesWriter:
    """The `x-loadout` kinds, their ready-made kits, and all that a loadout can hold."""
    loadouts = [blank_entry(game, kind, game.schemas[kind]) for game, kind in kits.kinds(view.catalog, base)]
    wanted = {blank.kind for blank in loadouts}
    for blank in loadouts:
        wanted.update(*loadout_lists(blank.schema.shape).values())
    entries = [entry for entry in _entries(view, base) if entry.kind in wanted]
    return RulesWriter(view, base, Roots(loadouts=loadouts, entries=entries))


def for_modifiers(view: WordedView, base: Game) -> RulesWriter:
    """The modifiers, the entries that can take one, and those that these can name."""
    edited = [blank for blank in _every_kind(view, base) if view.catalog.rulebook.modifiers(blank)]
    files, named = {blank.schema.file for blank in edited}, named_kinds(edited)
    entries = [entry for entry in _entries(view, base) if entry.schema.file in files or entry.kind in named]
    return RulesWriter(view, base, Roots(_modifiers(view, base), edited=edited, entries=entries))


def for_form(view: WordedView, base: Game) -> RulesWriter:
    """Every kind and every entry."""
    edited, entries = _every_kind(view, base), _entries(view, base)
    roots = Roots(_modifiers(view, base), edited=edited, entries=entries, with_files=True)
    return RulesWriter(view, base, roots)
