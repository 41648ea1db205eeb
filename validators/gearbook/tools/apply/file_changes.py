"""One of the files that a proposal writes or deletes."""

from dataclasses import dataclass, field

from gearbook.tools.files.writer import Changes


@dataclass(frozen=True)
class FileChange:
    """Without `content`, the file is deleted. `note` says what the proposal's own words do not."""

    file: str
    content: bytes | None = field(repr=False)
    is_new: bool = False
    note: str = ""


def as_changes(files: list[FileChange]) -> Changes:
    return {each.file: each.content for each in files}
