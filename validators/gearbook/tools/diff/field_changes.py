"""Which of an entry's fields differ, and the values of its derived stats to compare."""

import copy
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from gearbook.core.base.problems import value_at
from gearbook.core.catalog import Catalog
from gearbook.core.formulas.rulebook import Rulebook
from gearbook.core.formulas.rules import Stat
from gearbook.core.model import bundles
from gearbook.core.model.entries import Applied, Entry, Origin
from gearbook.core.model.games import Game
from gearbook.core.schema.file_schema import EDITS
from gearbook.tools.diff import kinds, pictures
from gearbook.tools.diff.value_changes import Side, ValueChange, compare_values, pack_of
from gearbook.tools.files.mentions import MODIFIERS, Mention, in_fields

NOTHING = Side({}, {})


def _respell(fields: dict[str, Any], mention: Mention, name: str) -> None:
    holder = value_at(fields, mention.trail[:-1])
    text = holder[mention.trail[-1]]
    holder[mention.trail[-1]] = text[: mention.at] + name + text[mention.at + len(mention.name) :]


def side_of(
    catalog: Catalog, owner: Entry | Game | None, renames: Mapping[str, str], names: dict[str, str]
) -> Side:
    """Its fields. A reference is compared by what it finds, so one that follows a rename is no change.

    `names` gathers what each reference is called.
    """
    if not owner:
        return NOTHING
    shown, meant = copy.deepcopy(owner.fields), copy.deepcopy(owner.fields)
    places = {(mention.trail, mention.at): mention for mention in in_fields(catalog, owner)}
    if isinstance(owner, Entry):
        for trail, (start, end), picture in pictures.shown_by(catalog.entries, owner):
            address = value_at(owner.fields, trail)[start:end]
            places[trail, start] = Mention(trail, address, start, picture.digest, "link")
    for mention in sorted(places.values(), key=lambda mention: -mention.at):
        id = renames.get(mention.id, mention.id)
        name = mention.name if id == mention.id else mention.respelt(id)
        _respell(meant, mention, id)
        _respell(shown, mention, name)
        if mention.form == "field" and mention.id in catalog.entries:
            names[name] = catalog.entries[mention.id].name
    if isinstance(owner, Game):
        return Side(shown, meant)
    origins: dict[str | int, Origin] = {key: owner.origin((key,)) for key in shown}
    return Side(shown, meant, replace(Origin.of(owner.documents[0], ()), inner=origins))


def own_modifiers(entry: Entry | None) -> tuple[Applied, ...]:
    """Those that its base does not have already."""
    if not entry:
        return ()
    inherited = entry.based_on.modifiers if entry.based_on else ()
    return entry.modifiers[len(inherited) :]


def _modifiers(old: Entry | None, new: Entry | None, renames: Mapping[str, str]) -> Iterator[ValueChange]:
    names, lists = {}, [list[str](), []]
    for entry, listed in zip((old, new), lists, strict=True):
        for modifier, value in own_modifiers(entry):
            name = renames.get(modifier.id, modifier.id).rpartition("/")[2]
            names[name] = modifier.name
            listed.append(f"{name} ({value})" if value else name)
    if lists[0] != lists[1]:
        yield ValueChange(
            ("with",), ("Modifiers",), lists[0] or None, lists[1] or None, MODIFIERS, names=names
        )


def _remover(old: Entry, new: Entry, each: ValueChange) -> str | None:
    """The pack that has started or stopped taking this away."""
    if each.before is None or each.after is None or each.exchange:
        paths = old.removed.keys() ^ new.removed.keys()
        found = {**old.removed, **new.removed}.items()
        return pack_of(
            [by for path, by in found if path in paths and path[0] == each.path[0] and not each.path[2:]]
        )
    return None


def compare_fields(
    before: Catalog, old: Entry | None, after: Catalog, new: Entry | None, renames: Mapping[str, str]
) -> Iterator[ValueChange]:
    yield from _modifiers(old, new, renames)
    redrawn = list(pictures.replaced(before.entries, old, after.entries, new)) if old and new else []
    yield from redrawn
    if old and new and not renames and repr(old.fields) == repr(new.fields):
        return
    entries, names = [entry for entry in (new, old) if entry], dict[str, str]()
    sides = side_of(before, old, renames, names), side_of(after, new, {}, names)
    if old and new and (renamed := kinds.renamed_in(before, after, new.documents[-1].game)):
        keys = [*old.fields, *new.fields] if new.is_formula else kinds.fields_naming(new, renamed)
        sides = kinds.alike(sides[0], keys, renamed), kinds.alike(sides[1], keys, renamed)
    notation = (after if new else before).entries.notation(entries[0].game)
    for each in compare_values(*sides, entries[0].schema.shape, names, notation):
        key = str(each.path[0])
        of_rename = key == "formerly" and entries[0].id != entries[-1].id
        is_redrawn = each.before == each.after and any(other.path == (key,) for other in redrawn)
        if not of_rename and not is_redrawn and not any(key in entry.faulty for entry in entries):
            yield replace(each, origin=each.origin or _remover(entries[-1], entries[0], each))


def derived_values(rulebook: Rulebook, entry: Entry | None) -> tuple[dict[Stat, Any], set[str], set[str]]:
    """Each stat's value, the keys of those that a mistake hides, and the ids that they come from."""
    if not entry:
        return {}, set(), set()
    runs, values, consulted = dict(rulebook.runs(entry)), {}, dict[str, Entry]()
    hidden = {stat.name for stat in rulebook.stats(entry.game, entry.schema_key) if stat not in runs}
    for stat, run in runs.items():
        values[stat] = rulebook.value(stat, run)
        consulted |= run.consulted
        if stat.entry:
            consulted[stat.entry.id] = stat.entry
        if run.unknown and run.unknown.cause == "mistake":
            hidden.add(stat.name)
    holders = (entry, *bundles.held_by(rulebook.entries, entry))
    is_whole = all(EDITS.isdisjoint(each.faulty) for each in (*holders, *consulted.values()))
    references = (each for holder in holders for each in rulebook.entries.references(holder))
    if not is_whole or not all(reference.target for reference in references):
        hidden |= {stat.name for stat in values}
    return values, hidden, set(consulted)
