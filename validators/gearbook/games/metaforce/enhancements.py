"""Enhancements: what a thing has, and whether it may have them."""

from collections.abc import Iterator

from gearbook.core.book import Book
from gearbook.core.entries import Entry
from gearbook.core.problems import Lacks
from gearbook.core.questions import Answer, Input
from gearbook.core.rulesets import Fault
from gearbook.core.words import listing
from gearbook.games.metaforce.ruleset import column, rules

KINDS = ("weapons", "armor", "items")
MEASURES = {"by": "a fixed amount (`by`)", "rank": "a meta-die (`rank`)"}


def _listed(entry: Entry, book: Book) -> Iterator[tuple[int, Answer, Entry | None]]:
    """Each line of `enhancements`, with its place and the enhancement that it names."""
    for index, line in enumerate(entry.get("enhancements", ())):
        trail = ("enhancements", index, "enhancement")
        yield index, line, next((r.target for r in book.entries.references(entry) if r.trail == trail), None)


def enhanced(entry: Entry, book: Book, name: str) -> list[Answer]:
    """The lines in which an entry has this enhancement."""
    wanted, listed = book.entries.find(book.game.id, ["enhancements"], name), list(_listed(entry, book))
    if any(not target or (target is wanted and _misstated(line, target)) for _, line, target in listed):
        raise Lacks(f"{entry.id} has a mistake in `enhancements`; run `gearbook check`", broken=True)
    return [line for _, line, target in listed if target is wanted]


def fixed_bonus(entry: Entry, book: Book, name: str) -> int:
    return sum(line.get("by", 0) for line in enhanced(entry, book, name))


@rules.question(
    Input("rank", "Points invested", column("meta-dice", "rank")),
    rule="enhancements",
    answers={"die": {"title": "Meta-die", "type": "string", "format": "dice"}},
    calculator=False,
)
def meta_die(book: Book, rank: int) -> Answer:
    """Which die does a special enhancement roll?"""
    die = book.row("meta-dice", rank=rank)["die"]
    book.step(f"A special enhancement of rank {rank} rolls a {die}.")
    return {"die": die}


@rules.stat(
    *KINDS,
    schema={
        "title": "Meta-dice",
        "type": "array",
        "items": {
            "properties": {
                "enhancement": {"title": "Enhancement", "type": "string"},
                "die": {"title": "Rolls", "type": "string", "format": "dice"},
            }
        },
    },
)
def meta_dice(entry: Entry, book: Book) -> list[Answer] | None:
    """The die that each of its special enhancements rolls."""
    return [
        {"enhancement": target.name} | meta_die(book, line["rank"])
        for _, line, target in _listed(entry, book)
        if target and "rank" in line
    ] or None


@rules.check(*KINDS)
def misplaced_enhancement(entry: Entry, book: Book) -> Iterator[Fault]:
    """An enhancement is on a kind of thing that cannot have it, such as Deflection on a weapon.

    Each enhancement's `applies_to` says where it belongs.

    Fails:
        name: Parrying Dagger
        size: medium
        handedness: light
        damage: [{type: pierce, die: d4}]
        enhancements: [{enhancement: deflection, by: 1}]

    Passes:
        name: Parrying Dagger
        size: medium
        handedness: light
        damage: [{type: pierce, die: d4}]
        enhancements: [{enhancement: homing, by: 1}]
    """
    for index, _, target in _listed(entry, book):
        if target and entry.kind not in target["applies_to"]:
            fitting = [
                each.slug
                for each in book.entries.values()
                if each.kind == "enhancements"
                and each.game in book.game.lineage
                and entry.kind in each.fields.get("applies_to", ())
            ]
            yield Fault(
                ("enhancements", index, "enhancement"),
                f"{target.name} enhances {' and '.join(target['applies_to'])}, not {entry.kind}",
                f"remove it, or use {listing(fitting)}" if fitting else "remove it",
            )


def _misstated(line: Answer, enhancement: Entry) -> tuple[str, str, str] | None:
    """The first thing wrong with a line: the key to point at, the message and the help."""
    name, allowed = enhancement.name, enhancement.get("measured_by", [])
    given = [key for key in MEASURES if key in line]
    ways = " or ".join(MEASURES[key] for key in allowed)
    for key in given:
        if not allowed:
            return key, f"{name} has no amount", f"remove `{key}`"
        if key not in allowed:
            help = f"remove `{key}`" if given != [key] else f"write {listing(allowed)} in place of `{key}`"
            return key, f"{name} is {ways}, not {MEASURES[key]}", help
    if len(given) > 1:
        return given[-1], f"{name} is {ways}, not both", "keep one, or give each a line of its own"
    if allowed and not given:
        return "enhancement", f"{name} needs {ways}", f"add it, as in `{allowed[0]}: 1`"
    if "types" in line and "damage_types" not in enhancement:
        return "types", f"{name} does not depend on the type of damage", "remove `types`"
    if "types" not in line and enhancement.get("damage_types") == "required":
        return "enhancement", f"{name} needs its types of damage", "add them, as in `types: [fire]`"
    if "effect" not in line and enhancement.get("described"):
        return "enhancement", f"{name} needs a word on what it does", "add `effect`, with a short phrase"
    return None


@rules.check(*KINDS)
def misstated_enhancement(entry: Entry, book: Book) -> Iterator[Fault]:
    """An enhancement lacks its amount, its damage types or its effect, or has one that it cannot take.

    A base enhancement is a fixed amount, written `by`. A special one is a meta-die, written as its `rank`.
    Each enhancement's own entry says which it can be, and whether it names `types` or an `effect`.

    Fails:
        name: Ember Knife
        size: medium
        handedness: light
        damage: [{type: sharp, die: d4}]
        enhancements: [{enhancement: added-damage-type, by: 1, types: [fire]}]

    Passes:
        name: Ember Knife
        size: medium
        handedness: light
        damage: [{type: sharp, die: d4}]
        enhancements: [{enhancement: added-damage-type, rank: 1, types: [fire]}]
    """
    for index, line, target in _listed(entry, book):
        if target and entry.kind in target["applies_to"] and (wrong := _misstated(line, target)):
            key, message, help = wrong
            yield Fault(("enhancements", index, key), message, help)
