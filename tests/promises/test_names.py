"""A name that has been released keeps working. Run this file before a release to record the new ones."""

from pathlib import Path

import click

import gearbook
from gearbook.cli.main import cli
from gearbook.tools.explain.rules import explanations
from gearbook_site import settings
from gearbook_site.builder import render

RELEASED = Path(__file__).with_name("released.txt")


def public_names(catalog):
    context = click.Context(cli)
    for name in cli.list_commands(context):
        yield f"command {name}"
        for param in cli.get_command(context, name).params:
            for flag in param.opts if isinstance(param, click.Option) else ():
                yield f"command {name} {flag}"
                yield from (
                    f"command {name} {flag} {choice}" for choice in getattr(param.type, "choices", ())
                )
    yield from (f"rule {name}" for name in explanations(catalog))
    yield from (f"entry {id}" for id in (*catalog.entries, *catalog.entries.former))
    for id, question in catalog.questions.items():
        yield from (f"question {id} takes {name}" for name in question.inputs)
        yield from (f"question {id} gives {key}" for key in question.answers)
    for game in catalog.games.values():
        for kind in () if game.extends else game.schemas:
            yield from (f"stat {game.id}/{kind} {stat.name}" for stat in catalog.stats(game, kind))


def released():
    return set(RELEASED.read_text(encoding="utf-8").splitlines())


def test_every_released_name_still_works(shipped):
    names = {name for name in released() if not name.startswith("page ")}
    assert names
    assert names - set(public_names(shipped)) == set(), "keep these; for an entry, use `gearbook rename`"


def test_every_released_address_still_has_a_page(shipped_site):
    folders = {"page": "{}", "entry": "{}/", "rule": "_manual/checks/{}/"}
    names = (name.split(" ", 1) for name in released())
    addresses = [folders[sort].format(name) for sort, name in names if sort in folders]
    files = [address + "index.html" * address.endswith("/") for address in addresses]
    assert files
    assert [file for file in files if not (shipped_site / file).is_file()] == []


def addresses(catalog):
    """Those that no entry's id or rule's name stands for."""
    for file in render(catalog, settings.read(catalog.root)):
        page = file.removesuffix("/index.html")
        if file.startswith("_data/"):
            yield f"page {file}"
        elif page != file and page not in catalog.entries and not page.startswith("_manual/checks/"):
            yield f"page {page}/"


if __name__ == "__main__":
    names = sorted({*released(), *public_names(gearbook.load()), *addresses(gearbook.load())})
    RELEASED.write_text("".join(f"{name}\n" for name in names), encoding="utf-8", newline="\n")
