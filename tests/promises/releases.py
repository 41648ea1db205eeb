"""Real catalogs of earlier releases, with what those made of them. Both files are frozen; `xz -dc` shows one.

`format-1.json.xz` is of the first release (commit a58c479). It has three catalogs, file by file: `copy` (the
shipped games and packs), `own` (games of one's own) and `pack` (packs for whatever games are shipped). The
rest is exports, charts, a seeded sample of answers, and each rule's problem.

`second-release.json.xz` is of commit 82f4270: the `files` of a project with Metaforce, the starter game and
their packs, and its `export`.
"""

import json
import lzma
from pathlib import Path

from scratch import Project

FIRST, SECOND = (
    json.loads(lzma.decompress(Path(__file__).with_name(name).read_bytes()))
    for name in ("format-1.json.xz", "second-release.json.xz")
)


def unpacked(root, files):
    project = Project(root)
    for file, text in files.items():
        project.write(file, text.encode("utf-8", "surrogateescape"))
    return project


def first_release_copy(root, game):
    """A project with a shipped game and its house pack, as the first release had them."""
    folders = (game, f"{game}-house")
    files = FIRST["catalogs"]["copy"]
    return unpacked(root, {file: text for file, text in files.items() if file.split("/")[1] in folders})


def second_release_files(game):
    """Those of a game, without its packs."""
    return {file: text for file, text in SECOND["files"].items() if file.split("/")[1] == game}


def _within(old, new):
    """`new` without the keys that `old` lacks, since a release may add keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: _within(old[key], new[key]) for key in old if key in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [*map(_within, old, new)]
    return new


def assert_kept(old, new):
    """As JSON, in which 1 is neither 1.0 nor true."""
    assert json.dumps(_within(old, new), indent=1) == json.dumps(old, indent=1)


def assert_same_export(old, new):
    assert [entry["id"] for entry in new["entries"]] == [entry["id"] for entry in old["entries"]]
    for was, now in zip(old["entries"], new["entries"], strict=True):
        assert_kept(was, now)
        assert now["derived"] == was["derived"]
    assert_kept(old | {"entries": []}, new | {"entries": []})
