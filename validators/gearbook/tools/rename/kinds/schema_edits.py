"""The edits to schemas' text for a kind that is renamed or split."""

import json
import posixpath
import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from urllib.parse import quote, unquote

from gearbook.core.base.problems import Unreadable
from gearbook.core.base.words import capitalised
from gearbook.core.catalog import Catalog
from gearbook.core.model.games import Game
from gearbook.core.reading import text_files
from gearbook.tools.files.json_edits import additions, format_json, value_span
from gearbook.tools.files.text_edits import Edit
from gearbook.tools.files.trial import project_files

HOLDS = re.compile(r'"x-ref"\s*:\s*("[^"]*"|\[[^\]]*\])')
REFERENCE = re.compile(r'"\$(?:ref|id)"\s*:\s*"([^"#]+)')
NOT_COPIED = ("$id", "description", "x-formerly", "x-loadout")


def read_all(catalog: Catalog) -> dict[str, str]:
    """The text of each of the project's own schema files."""
    texts = {}
    for item in project_files(catalog.root, ["schemas"]):
        if item.file.endswith(".json"):
            with suppress(Unreadable):  # `check` reports it
                texts[item.file] = text_files.load(item.path, item.file).text
    return texts


def of_games(texts: Mapping[str, str], games: Collection[Game]) -> dict[str, str]:
    ids = {game.id for game in games}
    return {file: text for file, text in texts.items() if file.split("/")[1] in ids}


def renamed_in_lists(text: str, names: Collection[str], new: str) -> Iterator[Edit]:
    """In each `x-ref`."""
    for found in HOLDS.finditer(text):
        for word in re.finditer(r'"([^"]*)"', found[1]):
            if word[1] in names:
                yield found.start(1) + word.start(1), found.start(1) + word.end(1), new


def added_to_lists(text: str, old: str, new: str) -> Iterator[Edit]:
    """Each `x-ref` that has the old kind gains the new one."""
    for found in HOLDS.finditer(text):
        if f'"{old}"' in found[1]:
            kinds = [*re.findall(r'"([^"]*)"', found[1]), new]
            yield found.start(1), found.end(1), json.dumps(kinds, ensure_ascii=False)


def to_moved_files(file: str, text: str, moved: Mapping[str, str]) -> Iterator[Edit]:
    """In each `$ref` to a file that has another name in the same folder."""
    for found in REFERENCE.finditer(text):
        if target := moved.get(posixpath.normpath(f"{file}/../{unquote(found[1])}")):
            yield found.start(1) + found[1].rfind("/") + 1, found.end(1), quote(posixpath.basename(target))


def former_name(text: str, old: str, new: str) -> list[Edit]:
    """The old name joins `x-formerly`. Where the new one is on that list, the two trade places."""
    former = json.loads(text).get("x-formerly", [])
    if new in former:
        return [(*value_span(text, ("x-formerly", former.index(new))), format_json(old))]
    return additions(text, {"x-formerly": [old]})


def copy_for(text: str, kind: str) -> str:
    """A schema with the same fields, for another kind."""
    schema = {keyword: value for keyword, value in json.loads(text).items() if keyword not in NOT_COPIED}
    if "title" in schema:
        schema["title"] = capitalised(kind.replace("-", " "))
    return format_json(schema) + "\n"
