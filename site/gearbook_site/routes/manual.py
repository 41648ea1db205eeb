"""The pages under `_manual/`: its chapters, the checks and the fields."""

import json
from collections.abc import Iterator
from dataclasses import replace

from gearbook.core.base.shipped import SHIPPED
from gearbook.core.model.games import BOOK_KINDS
from gearbook.core.model.kinds import formula_schemas
from gearbook.core.schema.shapes import Shape
from gearbook.display import prose
from gearbook.display.fields import fields_of
from gearbook.display.kinds import kind_order
from gearbook.tools.explain.kinds import explain_kind
from gearbook.tools.explain.rules import Explanation, can_fire, explanations
from gearbook_site.browser import search
from gearbook_site.browser.search import MANUAL, Record
from gearbook_site.pages import chapters, docs_folder
from gearbook_site.site import Site


def _check_text(site: Site, check: Explanation) -> str:
    """As HTML. Its game may be none of the catalog's."""
    view, text = site.view_of(check.game), f"{check.summary}\n\n{check.details}"
    if check.game in view.catalog.games:
        return view.prose(view.catalog.games[check.game], text, "checks").rendered
    return site.prose.text(prose.parse(text))


def _check_records(site: Site, address: str, found: list[Explanation]) -> Iterator[Record]:
    """A game's check is found in the choices that have it, by the name that it has there."""
    record = Record(address, address.rpartition("/")[2], "Manual · Checks", found[0].summary, MANUAL)
    if check := site.choices.entries.get(f"{found[0].game}/checks/{found[0].rule}"):
        yield from search.varied(site.choices, check, lambda _, check: replace(record, words=check.name))
    else:
        yield record


def _add_checks(
    site: Site, known: dict[str, list[Explanation]], contents: dict[str, str]
) -> Iterator[Record]:
    checks = [check for rule, found in known.items() for check in found if check.rule == rule]
    site.add_page("_manual/checks", "manual/checks", checks=checks, contents=contents, inline=chapters.inline)
    for rule, found in known.items():
        address = f"_manual/checks/{rule}"
        abouts = (_check_text(site, check) for check in found)
        site.add_page(
            address, "manual/check", rule=rule, checks=zip(found, abouts, strict=True), contents=contents
        )
        yield from _check_records(site, address, found)


def _add_fields(site: Site, contents: dict[str, str]) -> None:
    shared = {
        name: fields_of(Shape([json.loads((SHIPPED / f"schemas/{name}.schema.json").read_bytes())]))
        for name in ("entry", "game", "edits", "keywords", *BOOK_KINDS[:3])
    } | {kind: fields_of(Shape([schema.own])) for kind, schema in formula_schemas().items()}
    kinds = {
        game: {
            kind: own
            for kind in sorted(game.schemas, key=kind_order(game, game.lineage))
            for own in (game.schemas[kind], *game.schemas[kind].extensions)
            if own.file.startswith(f"schemas/{game.id}/")
        }
        for game in site.catalog.all_games.values()
    }
    site.add_page("_manual/fields", "manual/fields", shared=shared, kinds=kinds, contents=contents)
    for game, schemas in kinds.items():
        for kind, schema in schemas.items():
            address, shape = f"_manual/fields/{game.id}/{kind}", Shape([schema.own])
            # A pack's file may only add to a field, which is then shown as the game and the pack make it.
            whole = fields_of(Shape([game.schemas[kind].own]))
            site.add_page(
                address,
                "manual/kind-fields",
                owner=game,
                kind=kind,
                shape=shape,
                fields=[each for each in whole if each.key in shape.fields],
                explained=explain_kind(site.view_of(game.id).catalog, game, kind),
                inline=chapters.inline,
                contents=contents,
            )


def add_pages(site: Site) -> Iterator[Record]:
    """Yields what search finds of them."""
    published = docs_folder.read(site.catalog.root, site.settings)
    site.files.planned |= {version.file: version.encode for version in published.pictures.values()}
    sources = chapters.pages(published.pages)
    every, lacking = explanations(site.catalog), chapters.OF_GEARBOOK - sources.keys()
    known = can_fire(site.catalog, every) if lacking else every
    absent = frozenset([*lacking, *(f"checks/{rule}.md" for rule in every.keys() - known.keys())])
    by_file = {file: chapters.chapter(file, page, absent) for file, page in sources.items()}
    contents = {"_manual": "Manual"} | {chapter.address: chapter.title for chapter in by_file.values()}
    contents |= {"_manual/checks": "Checks", "_manual/fields": "Fields"}
    blank_index = chapters.chapter("index.md", chapters.Page("# Manual"))
    for chapter in ({"index.md": blank_index} | by_file).values():
        site.add_page(chapter.address, "manual/chapter", chapter=chapter, contents=contents)
        yield Record(chapter.address, chapter.title, "Manual", chapter.words, MANUAL)
    yield from _add_checks(site, known, contents)
    _add_fields(site, contents)
