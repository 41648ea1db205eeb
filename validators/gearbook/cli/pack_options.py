"""The options that choose which packs apply."""

from collections.abc import Callable
from typing import TypeVar

import click

from gearbook.cli.arguments import normalized
from gearbook.core.base.problems import Refused
from gearbook.core.catalog import Catalog

Command = TypeVar("Command", bound=Callable[..., None])


def options(command: Command) -> Command:
    about = "Apply this pack with all that it extends, and no other pack of its game."
    command = click.option("--pack", metavar="NAME", help=about)(command)
    return click.option("--source-only", is_flag=True, help="Leave out all that packs add or amend.")(command)


def chosen(catalog: Catalog, source_only: bool, pack: str | None, id: str) -> Catalog:
    """An `id` that starts with an optional pack chooses that one."""
    if source_only and pack is not None:
        raise Refused("--source-only leaves out every pack, so it does not go with --pack")
    if pack is not None:
        return catalog.with_pack(normalized(pack).removeprefix("catalog/").rstrip("/"))
    return catalog.source_only if source_only else catalog.home_of(id.partition("/")[0])
