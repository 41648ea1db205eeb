"""The rules that the browser runs, under `_rules/`: a file for each game and each page that runs them."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any

from gearbook.core.model.games import Game
from gearbook.display.entries import WordedView
from gearbook_site.browser import rule_roots
from gearbook_site.browser.rules_json import RulesWriter
from gearbook_site.packs.choices import Choice, Choices
from gearbook_site.site import Site


def add_files(site: Site) -> None:
    def for_calculators(view: WordedView, game: Game) -> RulesWriter:
        return site.calculators[view].rules(game)

    pages = [
        ("calculators", for_calculators, [*filter(site.questions, site.games)]),
        ("loadouts", rule_roots.for_loadouts, site.with_kits),
        ("modifiers", rule_roots.for_modifiers, [*filter(site.modifiers_of, site.games)]),
        ("form", rule_roots.for_form, site.games),
    ]
    for page, writer, games in pages:
        for game in games:
            site.add_json(f"_rules/{game.id}/{page}.json", _layers, site.choices, game, writer)


def _layers(choices: Choices, base: Game, writer: Callable[[WordedView, Game], RulesWriter]) -> Any:
    """The book's rules, and then what each choice of packs lays over those of the choice beneath it."""
    made: dict[Choice | None, dict[str, Any]] = {None: defaultdict(dict)}
    found = []
    for choice in choices.of_game[base]:
        beneath = made[choice.beneath]
        # Other rules may read other fields of any entry.
        known = set() if base.id in choice.reached else beneath["entries"].keys() - choice.reached
        layer = {
            name: {key: each for key, each in part.items() if beneath[name].get(key) != each}
            for name, part in writer(choice.view, base).whole(known).items()
        }
        made[choice] = {name: beneath[name] | part for name, part in layer.items()}
        found.append((choice.onward, layer))
    return choices.for_browser(found)
