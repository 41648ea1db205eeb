"""An entry's stats as a note's front matter, for Obsidian to sort and filter by."""

import re
from collections.abc import Mapping
from typing import Any

from gearbook.core.base.amounts import Amount
from gearbook.core.formulas.values import as_json
from gearbook.core.model.entries import Entry
from gearbook.core.schema.shapes import Shape
from gearbook.display.entries import WordedView
from gearbook.display.values import Value
from gearbook.tools.export.as_markdown import markdown

OBSIDIANS = ("aliases", "alias", "tags", "tag", "cssclasses", "cssclass", "publish", "permalink")
"""The properties that Obsidian acts on."""


def _text(words: str) -> str:
    """Obsidian would make a link of brackets, and Templater would run `<%`."""
    return re.sub(r"\[(?=\[)|\](?=\()|<(?=%)", rf"\g<0>{markdown.JOINER}", " ".join(words.split()))


def _property(raw: Any, value: Value, shape: Shape, paths: Mapping[object, str]) -> Any:
    """Obsidian has no nested properties, so those are in words."""
    if isinstance(raw, list):
        pairs = zip(raw, value.parts, strict=True)
        return [_text(p.text) if p.parts else _property(each, p, shape.item(), paths) for each, p in pairs]
    if value.target in paths:
        return f"[[{paths[value.target]}|{re.sub(r'[][|<>]', '', _text(value.text))}]]"
    if isinstance(raw, str) and shape.choices:
        return _text(raw)
    return _text(value.text) if isinstance(raw, str | dict) else raw


def properties(view: WordedView, entry: Entry, paths: Mapping[object, str]) -> dict[str, Any]:
    found: dict[str, Any] = {"name": _text(entry.name)}
    for fact in (fact for fact in view.stats(entry) if not fact.value.rendered and fact.key != "rows"):
        key = f"{fact.key}_stat" if fact.key.casefold() in OBSIDIANS else _text(fact.key)
        found[key] = _property(fact.raw, fact.value, fact.shape, paths)
        if isinstance(fact.raw, str) and isinstance(amount := fact.value.quantity, Amount):
            found.setdefault(f"{key}_value", as_json(amount.value))
    own = {"id": entry.id, "game": entry.game.base.id, "kind": entry.kind, "house": view.has_house(entry)}
    found |= {f"gearbook_{key}" if key in found else key: value for key, value in own.items()}
    aliases = [*(entry.also_called or ())]
    if not paths[entry].endswith(f"/{entry.name}"):
        aliases.insert(0, entry.name)
    if aliases:
        found["aliases"] = [_text(alias) for alias in aliases]
    return found
