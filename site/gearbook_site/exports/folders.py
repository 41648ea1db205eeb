"""Putting notes in a folder that someone writes in too. Only a note that is as we left it is touched."""

import hashlib
from collections.abc import Mapping
from pathlib import Path

from gearbook.tools.common.changes import path_of
from gearbook_site import publishing

RECORD = ".gearbook-notes"
"""Marks a folder as ours, and has the digest and the name of each file that we wrote in it."""


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def save(files: Mapping[str, bytes], folder: Path) -> list[str]:
    """Gives the files that were left as they are, because someone has written or changed them."""
    record = folder / RECORD
    lines = record.read_text("utf-8", "replace").splitlines() if record.is_file() else []
    written = {file: digest for digest, _, file in (line.partition(" ") for line in lines)}
    now = {file: _digest(content) for file, content in files.items()}
    found = {f: _digest(path.read_bytes()) for f in written | now if (path := path_of(folder, f)).is_file()}
    kept = {file for file, digest in found.items() if digest not in (written.get(file), now.get(file))}
    text = "".join(f"{digest} {file}\n" for file, digest in sorted(now.items()))
    ours = {file: content for file, content in files.items() if file not in kept}
    publishing.replace(folder, ours | {RECORD: text.encode()}, found.keys() - now.keys() - kept, RECORD)
    return sorted(kept)
