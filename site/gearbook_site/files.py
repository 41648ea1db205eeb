"""A site's files, each made when it is first asked for."""

from collections.abc import Callable, Iterator, Mapping

from gearbook.core.base.parallel import parallel_map


class Files(Mapping[str, bytes]):
    """`planned` has what makes each file."""

    def __init__(self) -> None:
        self.planned: dict[str, Callable[[], bytes]] = {}
        self._made: dict[str, bytes] = {}

    def make(self, files: list[str], processes: int) -> None:
        """Some files, ahead of being asked for."""
        parallel_map(self.__getitem__, files, processes, pack=lambda made: made, unpack=self._made.setdefault)

    def __getitem__(self, file: str) -> bytes:
        if file not in self._made:
            self._made[file] = self.planned[file]()
        return self._made[file]

    def __iter__(self) -> Iterator[str]:
        return iter(self.planned)

    def __len__(self) -> int:
        return len(self.planned)
