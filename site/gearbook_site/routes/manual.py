"""The pages under `_manual/`: its chapters, the checks and the fields."""

import json
from collections.abc import Iterator
from dataclasses import replace

from gearbook.core.base.shipped import SHIPPED
from gearbook.core.model.games import BOOK_KINDS
from gearbook.core.model.kinds import formula_schemas
from gearbook.core.schema.shapes import Shape
from gearbook.display import prose
from gearbook.tools.explain import Explanation, can_fire, explanations
from gearbook_site.browser import search
from gearbook_site.browser.search import MANUAL, Record
from gearbook_site.pages import docs_folder, manual
from gearbook_site.site import Site


def _check_text(site: Site, check: Explanation) -> str:
    """As HTML. Its game may be none of the catalog's."""
    view, text = site.view_of(check.game), f"{check.summary}\n\n{check.details}"
    if check.game in view.catalog.games:
        return view.prose(view.catalog.games[check.game], text, "checks").rendered
    return site.prose.text(prose.parse(text))


def _checks(site: Site, address: str, found: list[Explanation]) -> Iterator[Record]:
    """A game's check is found in the choices that have it, by the name that it has there."""
    record = Record(address, address.rpartition("/")[2], "Manual · Checks", found[0].summary, MANUAL)
    if check := site.choices.entries.get(f"{found[0].game}/checks/{found[0].rule}"):
        yield from search.varied(site.choices, check, lambda _, check: replace(record, words=check.name))
    else:
        yield record


def add_pages(site: Site) -> Iterator[Record]:
    published = docs_folder.read(site.catalog.root, site.settings)
    sources = manual.pages(published.pages)
    every, lacking = explanations(site.catalog), manual.OF_GEARBOOK - sources.keys()
    known = can_fire(site.catalog, every) if lacking else every
    absent = frozenset([*lacking, *(f"checks/{rule}.md" for rule in every.keys() - known.keys())])
    written = {file: manual.chapter(file, page, absent) for file, page in sources.items()}
    site.files.planned |= {version.file: version.made for version in published.pictures.values()}
    contents = {chapter.address: chapter.title for chapter in written.values()}
    contents = {"_manual": "Manual"} | contents | {"_manual/checks": "Checks", "_manual/fields": "Fields"}
    for chapter in ({"index.md": manual.chapter("index.md", manual.Page("# Manual"))} | written).values():
        site.add_page(chapter.address, "manual/chapter", chapter=chapter, contents=contents)
        yield Record(chapter.address, chapter.title, "Manual", chapter.words, MANUAL)

    checks = [check for rule, found in known.items() for check in found if check.rule == rule]
    site.add_page("_manual/checks", "manual/checks", checks=checks, contents=contents, inline=manual.inline)
    for rule, found in known.items():
        address = f"_manual/checks/{rule}"
        abouts = (_check_text(site, check) for check in found)
        site.add_page(
            address, "manual/check", rule=rule, checks=zip(found, abouts, strict=True), contents=contents
        )
        yield from _checks(site, address, found)

    shared = {
        name: manual.fields(Shape([json.loads((SHIPPED / f"schemas/{name}.schema.json").read_bytes())]))
        for name in ("entry", "game", "edits", "keywords", *BOOK_KINDS[:3])
    } | {kind: manual.fields(Shape([schema.own])) for kind, schema in formula_schemas().items()}
    kinds = {
        game: {
            kind: own
            for kind, schema in game.schemas.items()
            for own in (schema, *schema.extensions)
            if own.file.startswith(f"schemas/{game.id}/")
        }
        for game in site.catalog.all_games.values()
    }
    site.add_page("_manual/fields", "manual/fields", shared=shared, kinds=kinds, contents=contents)
    for game, schemas in kinds.items():
        for kind, schema in schemas.items():
            address, shape = f"_manual/fields/{game.id}/{kind}", Shape([schema.own])
            site.add_page(
                address,
                "manual/kind-fields",
                owner=game,
                kind=kind,
                shape=shape,
                fields=manual.fields(shape),
                inline=manual.inline,
                contents=contents,
            )
