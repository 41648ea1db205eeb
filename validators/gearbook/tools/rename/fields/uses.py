"""Rewriting each use of a name that the schemas have come to list as a former one."""

import re
import tempfile
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from gearbook.core.base.parallel import parallel_map
from gearbook.core.base.problems import Problem, Unreadable
from gearbook.core.catalog import Catalog
from gearbook.core.model.games import KEY_FORMS
from gearbook.core.model.kinds import Kinds
from gearbook.core.reading import entry_files, text_files
from gearbook.core.reading.entry_files import Found
from gearbook.tools import fix
from gearbook.tools.files.text_edits import retyped
from gearbook.tools.files.trial import catalog_after, project_after
from gearbook.tools.files.writer import Changes, path_of
from gearbook.tools.rename.fields.request import Request

Files = dict[str, bytes]


@dataclass(frozen=True)
class Uses:
    """Those in the files of the `games`. `new_kinds` makes what reads the project's schemas."""

    root: Path
    request: Request
    games: list[str]
    processes: int = 1
    new_kinds: Callable[[], Kinds] = lambda: Kinds([])

    def _fixed(self, data: bytes, file: str, problems: Iterable[Problem]) -> bytes:
        names = [form.format(self.request.new) for form in KEY_FORMS]
        former = (each for each in problems if each.rule == "former-name" and each.fix)
        own = [each for each in former if any(name in str(each.fix) for name in names)]
        return retyped(data, fix.edits_of(text_files.decode(data, file), own)) if own else data

    def _in_entry(self, found: Found) -> bytes:
        """Its new contents, or none if it stays as it is."""
        assert found.item
        try:
            source = text_files.load(found.item.path, found.item.file)
        except Unreadable:
            return b""
        if not re.search(re.escape(self.request.old), source.text, re.IGNORECASE):
            return b""
        data = Path(found.item.path).read_bytes()
        new = self._fixed(data, source.file, entry_files.read(source, found.id, found.schema)[1])
        return new if new != data else b""

    def _in_equipment(self, changes: Changes) -> tuple[Files, list[str]]:
        """What each file tells alone, with the names of all the equipment's files."""
        with tempfile.TemporaryDirectory(prefix="gearbook-") as scratch:
            project = project_after(self.root, changes, Path(scratch), self.new_kinds())
            games = [game for game in project.games.values() if game and not game.document.shipped]
            files = {
                each.item.file: each
                for game in games
                for each in project.files(game)
                if each.item and each.id.split("/")[1] in game.equipment
            }
            own = [file for file, each in files.items() if each.id.partition("/")[0] in self.games]
            found = parallel_map(
                lambda file: self._in_entry(files[file]), own, self.processes, bytes, lambda _, new: new
            )
        return {file: new for file, new in zip(own, found, strict=True) if new}, [*files]

    def _in(self, catalog: Catalog, changes: Changes) -> Files:
        found = {}
        for file, problems in groupby(catalog.problems, lambda problem: problem.file):
            path = path_of(self.root, file)
            if file.split("/")[1] in self.games and (file in changes or path.is_file()):
                data = changes.get(file) or path.read_bytes()
                if (new := self._fixed(data, file, problems)) != data:
                    found[file] = new
        return found

    def rewritten(self, changes: Changes) -> tuple[Files, Catalog]:
        """The files to rewrite on top of the schemas' `changes`, and the catalog that both make.

        Only a check of the whole catalog finds every use, and each one that finds any takes another.
        So most are found beforehand: in each entry alone, and in the rules without the equipment.
        """
        found, equipment = self._in_equipment(changes)
        rules = catalog_after(self.root, {**changes, **dict.fromkeys(equipment)}, kinds=self.new_kinds())
        found |= self._in(rules, changes)
        while True:
            every = {**changes, **found}
            after = catalog_after(self.root, every, processes=self.processes, kinds=self.new_kinds())
            if not (more := self._in(after, every)):
                return found, after
            found |= more
