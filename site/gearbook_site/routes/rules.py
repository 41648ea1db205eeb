"""The rules that the browser runs, under `_rules/`."""

from collections import defaultdict
from collections.abc import Callable, Set
from functools import partial
from typing import Any

from gearbook.core.model.games import Game
from gearbook.display.entries import WordedView
from gearbook_site.browser.form_rules import FormRules
from gearbook_site.browser.kits import KitRules
from gearbook_site.browser.modifier_rules import ModifierRules
from gearbook_site.packs.choices import Choice
from gearbook_site.site import Site


def add_files(site: Site) -> None:
    for game in filter(site.questions, site.games):
        site.add_json(f"_rules/{game.id}.json", _rules, site, partial(_of_calculators, site, game), game)
    for game in site.with_kits:
        site.add_json(f"_rules/{game.id}.kits.json", _rules, site, partial(_of_kits, game), game)
    for game in filter(site.modifiers_of, site.games):
        site.add_json(
            f"_rules/{game.id}.modifiers.json", _rules, site, partial(_of_modifiers, site, game), game
        )
    for game in site.games:
        site.add_json(f"_rules/{game.id}.form.json", _rules, site, partial(_of_form, site, game), game)


def _of_calculators(site: Site, game: Game, view: WordedView, known: Set[str]) -> dict[str, Any]:
    return site.calculators[view].for_browser(game, known)


def _of_modifiers(site: Site, game: Game, view: WordedView, known: Set[str]) -> dict[str, Any]:
    return ModifierRules(site.modifiers(view), game).whole(known)


def _of_form(site: Site, game: Game, view: WordedView, known: Set[str]) -> dict[str, Any]:
    return FormRules(site.modifiers(view), game).whole(known)


def _of_kits(game: Game, view: WordedView, known: Set[str]) -> dict[str, Any]:
    return KitRules(view.catalog, game).whole(known)


def _rules(
    site: Site, of: Callable[[WordedView, Set[str]], dict[str, Any]], game: Game
) -> list[tuple[str, Any]]:
    """What the browser runs for a game: the book's rules, and then what each choice lays over them."""
    made: dict[Choice | None, dict[str, Any]] = {None: defaultdict(dict)}
    layers = []
    for choice in site.choices.of_game[game]:
        beneath = made[choice.beneath]
        # Other rules may read other fields of any entry.
        known = set() if game.id in choice.reached else beneath["entries"].keys() - choice.reached
        layer = {
            name: {key: each for key, each in part.items() if beneath[name].get(key) != each}
            for name, part in of(choice.view, known).items()
        }
        made[choice] = {name: beneath[name] | part for name, part in layer.items()}
        layers.append((choice.onward, layer))
    return site.choices.for_browser(layers)
