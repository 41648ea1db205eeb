"""What `release` writes: the version in `game.yaml`, and that version's part of `CHANGES.md`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from gearbook.core.base.problems import Lacks, Refused
from gearbook.core.base.words import count, shown, suggestion
from gearbook.core.catalog import Catalog
from gearbook.core.model.games import CHANGES, Game
from gearbook.core.reading import text_files
from gearbook.display.prose import MARKDOWN, words_in
from gearbook.tools.diff import revisions
from gearbook.tools.editor import game_schema
from gearbook.tools.export.as_markdown.markdown import escaped
from gearbook.tools.files import field_edits
from gearbook.tools.files.text_edits import resaved, retyped
from gearbook.tools.files.trial import catalog_after
from gearbook.tools.files.writer import Changes, path_of
from gearbook.tools.release.notes import draft
from gearbook.tools.rename.fields import history

LONGEST_VERSION = 40


@dataclass(frozen=True)
class Release:
    """`part` is the Markdown that is added to `file`. A `caution` says why it may lack something."""

    part: str
    file: str
    changes: Changes
    caution: str = ""


class _Heading(NamedTuple):
    level: int
    line: int
    words: str


def _headings(text: str) -> Iterator[_Heading]:
    tokens = MARKDOWN.parse(text, {"link": lambda *_: None, "show": lambda *_: None})
    for token, inner in pairwise(tokens):
        if token.type == "heading_open" and token.map and token.level == 0:
            yield _Heading(int(token.tag[1]), token.map[0], words_in(inner))


def _require_new(game: Game, version: str) -> None:
    if not 0 < len(version) <= LONGEST_VERSION or not version.isprintable():
        raise Refused(f"a version is one line of up to {LONGEST_VERSION} characters, such as 1.2")
    named = re.compile(rf"(?i)(version |v)?\[?{re.escape(version)}\]?($|\s*[:,(–—]| - )")
    if any(named.match(heading.words) for heading in _headings(game.changes or "")):
        raise Refused(f"{CHANGES} has a part for {shown(version)} already; edit that, or give a new version")
    if version == game.version:
        raise Refused(f"{game.id} is at version {shown(version)} already; give a new one")


def _top(text: str) -> int:
    """Where the newest part starts: first, but after the file's title and the words under that."""
    headings = [*_headings(text)]
    if not headings or headings[0].level > 1 or re.search(r"\d\.\d|^\W*v?\d", headings[0].words):
        return 0
    if len(headings) == 1:
        return len(text)
    return sum(len(line) + 1 for line in text.split("\n")[: headings[1].line])


def _with_part(data: bytes, file: str, part: str) -> bytes:
    text = text_files.decode(data, file).text
    at = _top(text)
    above, below = text[:at], text[at:]
    ends = len(above) - len(above.rstrip("\n"))
    gap = "\n" * max(2 - ends, 0) if above else ""
    return retyped(data, [(at, at, f"{gap}{part}\n" if below else f"{gap}{part}")])


def _first_error(catalog: Catalog) -> str:
    first = catalog.errors[0]
    return (
        f"{count(len(catalog.errors), 'error')}; the first is at {first.file}:{first.line}: {first.message}"
    )


def find_game(catalog: Catalog, id: str) -> Game:
    """One of the project's own, in a catalog that is fit to be released."""
    if catalog.errors:
        raise Lacks(f"nothing is released while `gearbook check` finds {_first_error(catalog)}", broken=True)
    own = [game.id for game in catalog.all_games.values() if not game.document.shipped]
    if id in own:
        return catalog.all_games[id]
    if id in catalog.all_games:
        raise Refused(f"{id} comes with Gearbook, so it cannot be released here; {suggestion('', own)}")
    raise Refused(f"this project has no game or pack {shown(id)}; {suggestion(id, own)}")


def plan_release(catalog: Catalog, game: Game, version: str, revision: str) -> Release | None:
    """None if nothing has changed for a player since the revision."""
    _require_new(game, version)
    root, document = catalog.root, game.document
    before, renamings = history.catalog_at(catalog, revisions.commit_of(root, revision))
    caution = ""
    if before and before.errors:
        caution = f"the catalog at {shown(revision)} has {_first_error(before)}"
        if revisions.has_lost_games(before):
            raise Refused(f"nothing can be compared, since {caution}")
    if not (notes := draft(before, catalog, game, renamings)):
        if caution:
            raise Refused(f"no change can be told, since {caution}")
        return None
    part, file = f"## {escaped(version)}\n\n{notes}\n", game.changes_file
    path, text = path_of(root, file), field_edits.edited(document, game_schema(), {"version": version})
    changes = {
        document.file: resaved(path_of(root, document.file).read_bytes(), document.source.text, text),
        file: _with_part(path.read_bytes() if path.is_file() else b"", file, part),
    }
    # No check reads either file, so reading them is trial enough.
    if (after := catalog_after(root, changes, is_checked=False)).errors:
        raise Refused(f"nothing was changed, since the release would bring {_first_error(after)}")
    return Release(part, file, changes, caution)
