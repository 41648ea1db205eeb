"""A site's files, each made when it is first asked for."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from gearbook.core.base.sharing import shared


class Files(Mapping[str, bytes]):
    """`planned` has what makes each file. Each of the `folders` is made whole, names and all."""

    def __init__(self) -> None:
        self.planned: dict[str, Callable[[], bytes]] = {}
        self.folders: dict[str, Callable[[], dict[str, bytes]]] = {}
        self._made: dict[str, Any] = {}

    def _make(self, name: str) -> Any:
        if name not in self._made:
            self._made[name] = (self.folders.get(name) or self.planned[name])()
        return self._made[name]

    def make(self, names: list[str], processes: int) -> None:
        """Some folders and files, ahead of being asked for."""
        shared(self._make, names, processes, pack=lambda made: made, unpack=self._made.setdefault)

    def __getitem__(self, file: str) -> bytes:
        folder = file.partition("/")[0]
        return self._make(folder)[file] if folder in self.folders else self._make(file)  # type: ignore[no-any-return]

    def __iter__(self) -> Iterator[str]:
        yield from self.planned
        for folder in self.folders:
            yield from self._make(folder)

    def __len__(self) -> int:
        return sum(1 for _ in self)
