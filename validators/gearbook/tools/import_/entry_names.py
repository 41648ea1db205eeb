"""Which entry a row is, and the NAME of its file."""

from collections import Counter
from collections.abc import Collection, Mapping
from typing import Any

from gearbook.core.base.signs import name_among, signed_slug, signs
from gearbook.core.base.words import slug
from gearbook.core.reading.folders import RESERVED


def _amended(fields: Mapping[str, Any]) -> str:
    return slug(str(fields.get("amends", "")).rpartition("/")[2])


def identity(fields: Mapping[str, Any]) -> str:
    """What a row has in common with its entry, however each spells the name."""
    return _amended(fields) or signed_slug(str(fields.get("name", "")))


def file_name(fields: Mapping[str, Any]) -> str:
    """The usual NAME of a file with these fields; empty if they give none."""
    name = _amended(fields) or slug(str(fields.get("name", "")))
    return f"{name}-1" if RESERVED.fullmatch(name) else name


def file_names(new: Collection[str], titles: Mapping[str, str]) -> dict[str, str]:
    """The NAME for each `new` title, beside the `titles` that files have.

    Where only signs tell new ones apart, all are spelled out, so that the order of rows does not matter.
    """
    usual = {title: file_name({"name": title}) for title in new}
    rivals = Counter({signed_slug(title): name for title, name in usual.items()}.values())
    names = {}
    for title, name in usual.items():
        wanted = signed_slug(title) if rivals[name] > 1 and signs(title) else name
        names[title] = name_among(title, wanted, titles)
    return names
