"""The entries that an entry names, under the words for how it does."""

import re

from gearbook.core.model.entries import Entry
from gearbook.core.model.entry_index import Reference
from gearbook.display.entries import WordedView
from gearbook.display.values import title


def relation_label(entry: Entry, reference: Reference, target: Entry) -> str:
    """The label of the field that refers; or nothing, where an entry has what it names.

    It does so in a field that is named after that kind: `attributes` for `hand-attributes`, but not `fits`.
    """
    key = str(reference.trail[0])
    own, kind = (re.sub("(ies|y|e?s|e)$", "", name.replace("_", "-")) for name in (key, target.kind))
    if f"-{kind}".endswith(f"-{own}") and not isinstance(reference.shape.get("x-heading"), str):
        return ""
    return title(entry.shape.field(key), key)


def traits(view: WordedView, entry: Entry) -> dict[str, list[Entry]]:
    """What it names other than as a bundle: what it has, and then the rest by their fields' labels."""
    found: dict[str, dict[Entry, None]] = {"": {}}
    for reference in view.entries.references(entry):
        if (target := reference.target) and not reference.shape.get("x-counts"):
            found.setdefault(relation_label(entry, reference, target), {})[target] = None
    return {label: list(targets) for label, targets in found.items()}
