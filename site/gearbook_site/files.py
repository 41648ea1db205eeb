"""A site's files, each made when it is first asked for."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache


class Files(Mapping[str, bytes]):
    """`planned` has what makes each file. Each of the `folders` is made whole, names and all."""

    def __init__(self) -> None:
        self.planned: dict[str, Callable[[], bytes]] = {}
        self.folders: dict[str, Callable[[], dict[str, bytes]]] = {}
        self._made = cache(lambda make: make())

    def __getitem__(self, file: str) -> bytes:
        if make := self.folders.get(file.partition("/")[0]):
            return self._made(make)[file]  # type: ignore[no-any-return]
        return self._made(self.planned[file])  # type: ignore[no-any-return]

    def __iter__(self) -> Iterator[str]:
        yield from self.planned
        for make in self.folders.values():
            yield from self._made(make)

    def __len__(self) -> int:
        return sum(1 for _ in self)
