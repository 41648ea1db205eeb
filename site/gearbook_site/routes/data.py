"""The data that scripts read, ours and other people's."""

from gearbook.core.base.shipped import SHIPPED
from gearbook.tools.export.as_json import catalog_json
from gearbook.tools.files.portable_schema import portable
from gearbook_site.browser import cards, form_files, prices
from gearbook_site.routes import spreadsheets
from gearbook_site.site import Site


def add_files(site: Site) -> None:
    catalog = site.catalog
    decks = {}
    for game in catalog.all_games.values():
        for shelf in site.shelves.own(game):
            if shelf.equipment:
                site.files.planned.update(spreadsheets.files(site.choices, shelf))
                site.add_json(f"_prices/{shelf.id}.json", prices.price_list, site.choices, shelf)
            if shelf.equipment and any(entry.game is game for entry in shelf.entries):
                site.add_json(f"_decks/{shelf.id}.json", cards.deck, site.choices, shelf)
                decks[shelf.id] = site.shelves.holding(shelf.entries[0]).id
        for kind, schema in game.schemas.items():
            if not game.extends or game.extends.schemas.get(kind) is not schema:
                site.add_json(f"_data/schemas/{game.id}/{kind}.schema.json", portable, schema)
    site.files.planned["_data/schemas/game.schema.json"] = (SHIPPED / "schemas/game.schema.json").read_bytes
    site.add_json("_decks/index.json", dict, decks)
    for shelf, homes in site.shelves.homes.items():
        site.add_json(f"_form/{shelf.id}.json", form_files.of_kind, site.choices, shelf, homes)
    site.add_json("_data/catalog.json", catalog_json, catalog)
