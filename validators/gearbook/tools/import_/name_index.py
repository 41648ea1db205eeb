"""A kind's entries, as a cell may name them."""

from collections.abc import Iterator

from gearbook.core.base.signs import differ_in_sign, signed_slug
from gearbook.core.base.words import slug


class NameIndex:
    """`titles` are the entries' names, by the NAME of their files."""

    def __init__(self) -> None:
        self.titles: dict[str, str] = {}
        self._files: dict[str, str] = {}

    def add(self, file: str, title: str) -> None:
        self._files[signed_slug(title)] = file
        if title != file or file not in self.titles:  # an amendment's row has no title but its file's NAME
            self.titles[file] = title

    def find(self, text: str) -> str | None:
        """The NAME of the entry that a text names, by its file or else by its title."""
        if text in self.titles:
            return text
        if (file := slug(text)) in self.titles and not differ_in_sign(text, self.titles[file]):
            return file
        return self._files.get(signed_slug(text))

    def __contains__(self, text: str) -> bool:
        return self.find(text) is not None

    def __iter__(self) -> Iterator[str]:
        """Each spelling that finds an entry."""
        return iter(self._files | self.titles)
