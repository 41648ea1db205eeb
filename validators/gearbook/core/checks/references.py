"""The checks that every game has on what its entries name: references, links and bundles."""

import re
from collections.abc import Iterator

from gearbook.core.base import markup
from gearbook.core.base.problems import Mistake, Trail
from gearbook.core.base.references import BRACKETS, TAKES, fits_brackets
from gearbook.core.base.words import listing, nearest, shown, slug
from gearbook.core.model import bundles
from gearbook.core.model.entries import Entry
from gearbook.core.model.entry_index import Entries, Reference

BESIDE_NAME = re.compile(
    r"(?P<count>\d+) ?[x×*]? (?P<after>.+)|(?P<before>.+?),? (?:[x×*] ?)?(?P<value>[-+]?d?\d\S*?)[x×]?"
)


def _kin(entry: Entry, name: str) -> list[str]:
    """`requires` and `excludes` name entries of the same kind, unless they give another."""
    return [] if "/" in name else [entry.kind]


def _in_brackets(entry: Entry, entries: Entries, trail: Trail, kinds: list[str]) -> str | None:
    """The help for `ladder x6`, `6 ladders` and `thrown 20/60`, whose nearest name would lose the number."""
    origin = entry.origin(trail)
    if not (found := BESIDE_NAME.fullmatch(str(origin.document.root.at(origin.trail).content)[:200])):
        return None
    name, value = slug(found["after"] or found["before"]), found["count"] or found["value"]
    names = (name, name.removesuffix("s"), name.removesuffix("es"))
    target = next(filter(None, (entries.find(origin.game, kinds, each) for each in names)), None)
    if target and ("takes" in target.fields or entry.schema.shape.at(trail).get("x-counts")):
        return f"write the value in brackets: {shown(f'{target.slug} ({value})')}"
    return None


def unknown_reference(entry: Entry, entries: Entries) -> Iterator[Mistake]:
    named = [(ref.trail, ref.kinds, ref.name) for ref in entries.references(entry) if not ref.target]
    for key in ("requires", "excludes"):
        named += [
            ((key, index), _kin(entry, name), name) for index, name in enumerate(entry.fields.get(key, ()))
        ]
    for trail, kinds, name in named:
        game = entry.game_of(trail)
        if not entries.find_id(game, kinds, name):
            message = f"there is no {shown(name)} among this game's {' or '.join(kinds) or 'entries'}"
            help = _in_brackets(entry, entries, trail, kinds) or entries.suggest(game, kinds, name)
            if name in ("null", "~") and len(trail) == 1:
                help = f"to take an inherited field away, write `removes: [{trail[0]}]`"
            yield Mistake("unknown-reference", message, help, trail)


def dead_link(entry: Entry, entries: Entries) -> Iterator[Mistake]:
    for trail, shape, text in entry.marked:
        if shape.is_markdown and isinstance(text, str):
            yield from dead_links(entries, entry.game_of(trail), trail, text, entry.kind == "rules")


def _embedding_help(target: str, kinds: list[str]) -> str | None:
    """For `![[…]]` round something that is no entry."""
    kind = re.split(r"[\s?:]", target)[0]
    if markup.PICTURE_FILE.fullmatch(target):
        return f"show a picture as {shown(f'![words]({target})', 120)}"
    if kind in kinds:
        return f"write a filter like `![[{kind} where FIELD == 'VALUE']]`"
    meant = "/" not in kind and nearest(kind, kinds)
    return f"did you mean {shown(meant)}?" if meant else None


def dead_links(
    entries: Entries, game: str, trail: Trail, text: str, is_rule: bool = False
) -> Iterator[Mistake]:
    for link in markup.find_links(text):
        target, kinds = link["target"].strip(), entries.games[game].equipment
        table = link["embed"] and markup.KIND_TABLE.fullmatch(target)
        own = entries.games[game]
        if table and own.present_kind(table["kind"]) in (*kinds, *own.broken_kinds):
            if not is_rule:
                message = "only a rule's text can show a kind's table"
                yield Mistake("dead-link", message, "move this to a file in rules/", trail, quote=link[0])
        elif not (id := entries.find_id(game, [], target)):
            help = (link["embed"] and _embedding_help(target, kinds)) or entries.suggest(game, [], target)
            yield Mistake("dead-link", f"{shown(link[0], 100)} leads to no entry", help, trail, quote=link[0])
        elif link["embed"] and id.split("/")[1] != "tables":
            message = f"only a table can be shown in place, and {id} is not one"
            yield Mistake(
                "dead-link", message, "take away the `!`, or put a space after it", trail, quote=link[0]
            )


def wrong_bracket_value(entry: Entry, entries: Entries) -> Iterator[Mistake]:
    for reference in entries.references(entry):
        target, value, name = reference.target, reference.value, reference.name
        if not target or "takes" in target.faulty:
            continue
        if reference.shape.get("x-counts"):
            if value is not None and not BRACKETS["count"].fullmatch(value):
                yield Mistake(
                    "wrong-bracket-value",
                    f"{shown(value)} is not a count",
                    f"write it like `{name} (2)`",
                    reference.trail,
                )
        elif target.takes:
            what, example = TAKES[target.takes]
            if not fits_brackets(value or "", target.takes, entries.notation(entry.game).usual_die):
                message = f"{target.name} takes {what} in brackets" + (
                    f", not {shown(value)}" if value else ""
                )
                yield Mistake(
                    "wrong-bracket-value", message, f"write it like `{name} ({example})`", reference.trail
                )
        elif value is not None:
            help = f"write `{name}` alone"
            if not target.is_formula:
                sort = next(sort for sort in TAKES if sort == "text" or BRACKETS[sort].fullmatch(value))
                help += f", or add `takes: {sort}` to {target.name}"
            message = f"{target.name} takes no value in brackets"
            yield Mistake("wrong-bracket-value", message, help, reference.trail)


def _names(entries: Entries, entry: Entry, key: str) -> list[Entry]:
    found = (
        entries.find(entry.game_of((key, n)), _kin(entry, name), name)
        for n, name in enumerate(entry.fields.get(key, ()))
    )
    return [other for other in found if other]


def _listed(entry: Entry, entries: Entries) -> list[tuple[Reference, Entry]]:
    """What an entry lists as its own traits, which a bundle's contents are not."""
    references = entries.references(entry)
    return [(ref, ref.target) for ref in references if ref.target and not ref.shape.get("x-counts")]


def missing_requirement(entry: Entry, entries: Entries) -> Iterator[Mistake]:
    if not (listed := _listed(entry, entries)):
        return
    have = {target.id for _, target in listed}
    # A name that is misspelt, or a list that is broken, may be the very thing that is required.
    unsure = any(not ref.target for ref in entries.references(entry)) or any(
        shape.get("x-ref")
        for key in entry.faulty
        for shape in (entry.schema.shape.field(key), entry.schema.shape.field(key).item())
    )
    for reference, target in listed:
        if not unsure and (
            lacking := [other for other in _names(entries, target, "requires") if other.id not in have]
        ):
            message = f"{target.name} requires {' and '.join(other.name for other in lacking)}"
            yield Mistake(
                "missing-requirement",
                message,
                f"add {listing((o.slug for o in lacking), 'and')}, or remove `{target.slug}`",
                reference.trail,
            )
        needs = (entry.schema.shape.former_fields.get(key, key) for key in target.fields.get("needs", ()))
        absent = [key for key in needs if key not in entry.fields and key not in entry.faulty]
        if absent and not entry.get("incomplete"):
            message = f"{target.name} needs {listing(absent, 'and')}, which this entry lacks"
            yield Mistake(
                "missing-requirement", message, f"add that, or remove `{target.slug}`", reference.trail
            )


def listed_twice(entry: Entry, entries: Entries) -> Iterator[Mistake]:
    first: dict[object, Reference] = {}
    for reference, target in _listed(entry, entries):
        key = reference.trail[:-1], target.id, target.takes == "text" and reference.value
        unique = entry.schema.shape.at(reference.trail[:-1]).get("uniqueItems")
        if first.setdefault(key, reference) is not reference and unique:
            yield Mistake("listed-twice", f"{target.name} is listed twice", "keep one", reference.trail)


def excluded_pair(entry: Entry, entries: Entries) -> Iterator[Mistake]:
    earlier: dict[str, Entry] = {}
    ruled_out: dict[str, Entry] = {}
    for reference, target in _listed(entry, entries):
        excluded = _names(entries, target, "excludes")
        other = ruled_out.get(target.id) or next((each for each in excluded if each.id in earlier), None)
        if other and other is not target:
            message = f"{target.name} cannot go with {other.name}"
            also = [str(ref.trail[0]) for ref in entries.references(entry)]
            yield Mistake(
                "excluded-pair",
                message,
                f"keep `{other.slug}` or `{target.slug}`, not both",
                reference.trail,
                also=also,
            )
        earlier[target.id] = target
        ruled_out |= {each.id: target for each in excluded}


def bundle_holds_itself(entry: Entry, entries: Entries) -> Iterator[Mistake]:
    seen: set[str] = set()
    for reference in entries.references(entry):
        waiting = [reference.target] if reference.target and reference.shape.get("x-counts") else []
        while waiting:
            held = waiting.pop()
            if held is entry:
                through = "" if reference.target is entry else f", through {shown(reference.name)}"
                yield Mistake(
                    "bundle-holds-itself",
                    f"this bundle holds itself{through}",
                    "take it out",
                    reference.trail,
                )
                return
            # Only the first entry of a circle reports it.
            if held.id not in seen and held.id > entry.id:
                seen.add(held.id)
                waiting += [inner for inner, _ in bundles.contents(entries, held)]


CHECKS = (unknown_reference, dead_link)
OF_REFERENCES = (wrong_bracket_value, missing_requirement, listed_twice, excluded_pair, bundle_holds_itself)
"""These have nothing to say of an entry that refers to none."""
