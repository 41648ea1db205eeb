"""The search index, made by Pagefind from a small document for each thing that can be found."""

import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from jinja2 import Template

from gearbook.core.base.problems import Refused
from gearbook.core.base.words import slug
from gearbook.core.model.entries import BOOK_KINDS, Entry
from gearbook_site.views import View, kind_title

UNUSED = ("pagefind-ui", "pagefind-modular-ui", "pagefind-component-ui", "pagefind-highlight")


@dataclass(frozen=True)
class Record:
    """`views` says when it is found: with house content (`whole`), without it (`source`), or both."""

    address: str
    name: str
    label: str
    words: str
    views: tuple[str, ...] = ("whole", "source")
    tag: str = ""
    """What marks it as house content."""
    rank: int = 0
    """Among things of the same name, the lowest comes first."""


def _record(view: View, entry: Entry) -> Record:
    facts = view.stats(entry)
    if entry.kind in BOOK_KINDS:
        stats = [fact.value.text for fact in facts if entry.kind == "tables" or fact.value.form == "prose"]
    else:
        stats = [f"{f.label}: {f.value.text.rstrip('.')}." for f in facts if not f.tabular or f.origin]
    words = " ".join([view.words(entry, "summary"), *stats, view.words(entry, "text")])
    label = f"{entry.game.base.name} · {kind_title(entry.game, entry.kind)}"
    rank = {"rules": 1, "tables": 2, "rulings": 3, "examples": 3}.get(entry.kind, 0)
    amended = any(fact.house for fact in view.facts(entry).values())
    tag = "house" if entry.game.extends else "house values" if amended else ""
    return Record(entry.id, entry.name, label, words, tag=tag, rank=rank)


def records(view: View) -> Iterator[Record]:
    """An entry that packs change is indexed both ways, so that hidden house values are never found."""
    for entry in (entry for entry in view.entries.values() if not entry.is_formula):
        whole, twin = _record(view, entry), view.twin(entry)
        source = _record(view.source, twin) if view.source and twin else whole
        yield replace(whole, views=("whole",)) if entry.game.extends or source != whole else whole
        if source != whole:
            yield replace(source, views=("source",))


def index(records: Iterable[Record], template: Template) -> dict[str, bytes]:
    with tempfile.TemporaryDirectory(prefix="gearbook-") as temporary:
        documents, made = Path(temporary, "documents"), Path(temporary, "index")
        documents.mkdir()
        for number, record in enumerate(records):
            page = template.render(record=record, exact=slug(record.name))
            (documents / f"{number}.html").write_bytes(page.encode(errors="replace"))
        # From there, Pagefind finds no settings of the project's, and Python no modules.
        command = [
            sys.executable,
            "-m",
            "pagefind_bin",
            "--silent",
            "--site=documents",
            "--output-path=index",
        ]
        done = subprocess.run(command, cwd=temporary, capture_output=True, encoding="utf-8", errors="replace")
        if done.returncode:
            raise Refused(
                f"the search index could not be made: {(done.stderr or done.stdout).strip()[-300:]}"
            )
        return {
            f"_search/{path.relative_to(made).as_posix()}": path.read_bytes()
            for path in made.rglob("*.*")
            if not path.name.startswith(UNUSED)
        }
