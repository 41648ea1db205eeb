"""The folder that a command runs in."""

import os
import sys
import threading
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import click

from gearbook.core.base.problems import Refused
from gearbook.core.base.shipped import SHIPPED
from gearbook.core.catalog import Catalog, read
from gearbook.core.reading import folders

if TYPE_CHECKING:
    from gearbook.tools.files.writer import Writer


@dataclass(frozen=True)
class WorkingFolder:
    folder: Path

    def project(self) -> Path:
        """The project's root, for `check` and the commands that write. A wrong folder must never pass."""
        if root := folders.find(self.folder):
            return root
        raise Refused(
            f"{self.folder} is not in a Gearbook project: no folder here or above has a catalog/ folder. "
            "Go to one, or start one with `gearbook init DIR`"
        )

    @property
    def processes(self) -> int:
        """How many may share a long job. Forking is safe only on Linux, and without threads."""
        if sys.platform == "linux" and threading.active_count() == 1:
            return min(4, len(os.sched_getaffinity(0)))
        return 1

    def load(self, root: Path) -> Catalog:
        return self.read(root).checked(self.processes)

    def read(self, root: Path, only: Collection[str] = ()) -> Catalog:
        """The catalog, or `only` what some games need of it, before its entries are checked."""
        catalog = read(root, self.processes, only=only)
        catalog.require_migrated()
        return catalog

    def load_to_change(self) -> tuple[Catalog, "Writer"]:
        """The writer comes first, so that it knows of any edit that the catalog lacks."""
        from gearbook.tools.files.writer import Writer

        writer = Writer(self.project())
        return self.load(writer.root), writer

    def project_or_shipped(self) -> Path:
        """The project's root, for the commands that only read."""
        if root := folders.find(self.folder):
            return root
        click.echo("note: there is no project here, so this uses the catalog shipped with Gearbook", err=True)
        return SHIPPED
