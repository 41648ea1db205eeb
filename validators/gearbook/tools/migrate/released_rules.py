"""The second release's form of each shipped rule that has been rewritten or deleted since."""

import json
import re
from collections.abc import Iterable, Iterator
from functools import cache

from gearbook.core.base.problems import Source
from gearbook.core.checks.migration.old_packs import DELETED, FORMULA_KEYS, OLD_NAMES, name_in_formulas
from gearbook.core.model.edits import EntryBuilder
from gearbook.core.model.entries import Entry
from gearbook.core.model.entry_index import Entries
from gearbook.core.model.kinds import formula_schemas
from gearbook.core.reading import entry_files
from gearbook.core.reading.documents import Document
from gearbook.tools.files import yaml_text
from gearbook.tools.migrate.frozen_rules import texts_of


@cache
def released(id: str) -> Document:
    """One that was the same in the first release is kept only with that one's."""
    game, kind, _ = id.split("/")
    file = f"catalog/{id}.yaml"
    text = (texts_of(game) | texts_of("second-release"))[file]
    document, _ = entry_files.read(Source(file, text), id, formula_schemas()[kind])
    assert document
    return document


def with_changes(id: str, files: Iterable[Document], entries: Entries) -> dict[str, object]:
    """Its fields, with these amendments laid over it."""
    game, kind, _ = id.split("/")
    schema = formula_schemas()[kind]
    builder = EntryBuilder(entries, Entry(id, {}, entries.games[game], schema, (), {}))
    for file in (released(id), *files):
        builder.lay(file, schema.edits(file.fields))
    return builder.fields


def lines_of(id: str, key: str, value: object) -> str:
    """A field of a rule. Where it has the released value, it is laid out as it was then."""
    document = released(id)
    if value != document.fields.get(key):
        return yaml_text.field(key, value) + "\n"
    lines: list[str] = re.findall(rf"(?m)^{key}:.*\n(?:(?: .*)?\n)*", document.source.text)
    return lines[0]


def reads(rule: Document, id: str) -> bool:
    """Whether a rule's formulas have the name of this stat or question."""
    formulas = json.dumps([rule.fields.get(key) for key in FORMULA_KEYS])
    name = name_in_formulas(id)
    return bool(re.search(rf"ask\('{name}'" if "/questions/" in id else rf"\b{name}\b", formulas))


def readers(id: str, games: Iterable[str]) -> Iterator[str]:
    """The rewritten rules of these games that read a rule then, directly or through deleted helpers."""
    games = [*games]
    for other in (*DELETED, *OLD_NAMES):
        if other != id and other.partition("/")[0] in games and reads(released(other), id):
            if other in DELETED:
                yield from readers(other, games)
            else:
                yield other
