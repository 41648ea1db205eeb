"""What a weapon deals: one rolled die and a fixed part, for each of its types."""

from collections.abc import Iterator
from fractions import Fraction

from gearbook.core.book import Book
from gearbook.core.entries import Entry
from gearbook.core.questions import YES_OR_NO, Answer, Input
from gearbook.core.rulesets import Fault
from gearbook.games.metaforce.enhancements import enhanced, fixed_bonus, meta_die
from gearbook.games.metaforce.ruleset import CHOICE, column, rules

NOTATION = {"title": "Damage", "type": "string", "format": "dice"}
SPREAD = {
    "min": {"title": "Least", "type": "integer"},
    "max": {"title": "Most", "type": "integer"},
    "mean": {"title": "Average", "type": "number"},
}


def _split(printed: str) -> tuple[str, int]:
    """The rolled and the fixed part of a cell of the damage table."""
    rolled, _, fixed = printed.partition("+")
    return rolled, int(fixed or 0)


def _spread(dice: str) -> Answer:
    """`dice` is a sum of single dice and whole numbers, as all of this game's damage is."""
    terms = dice.split("+")
    least = sum(1 if term.startswith("d") else int(term) for term in terms)
    most = sum(int(term.removeprefix("d")) for term in terms)
    return {"notation": dice, "min": least, "max": most, "mean": Fraction(least + most, 2)}


def _weapon_dice(book: Book, die: str | int, dice: int, bonus: int = 0, virtual: bool = False) -> str:
    row = book.row("weapon-damage", die=die)
    rolled, fixed = _split(row["one_die"])
    swapped, flat = rolled != str(die), not rolled.startswith("d")
    book.step(
        f"A weapon die of {die} deals {row['one_die']}.",
        *["damage-as-printed"] * (flat or (swapped and not virtual)),
    )
    if virtual and swapped:
        book.step(f"A virtual tabletop rolls the {die} itself, in place of the {rolled}.")
        rolled = str(die)
    if dice > 1:
        each = max(0, _split(row["two_dice"])[1] - fixed)
        fixed += each * (dice - 1)
        book.step(f"Each die after the first adds {each}, so with {dice} dice the fixed part is {fixed}.")
    if bonus:
        fixed += bonus
        book.step(f"A bonus of {bonus} raises the fixed part to {fixed}.")
    return f"{rolled}+{fixed}" if fixed else rolled


def _bonus(weapon: Entry, book: Book) -> int:
    bonus = fixed_bonus(weapon, book, "damage")
    if bonus and len(weapon["damage"]) > 1:
        book.step("The Damage enhancement goes to the first type alone.", "damage-enhancement-counts-once")
    return bonus


def _further(weapon: Entry, book: Book) -> list[tuple[str, str]]:
    """The type and dice of all that a weapon deals besides its main die."""
    main, *others = weapon["damage"]
    parts = []
    for line in others:
        parts.append((line["type"], _weapon_dice(book, line["die"], line.get("dice", 1))))
        book.step(f"That adds {parts[-1][1]} {line['type']} damage.")
    for line in (*enhanced(weapon, book, "damage"), *enhanced(weapon, book, "added-damage-type")):
        for type in line.get("types", [main["type"]]) if "rank" in line else ():
            parts.append((type, meta_die(book, line["rank"])["die"]))
            book.step(f"That adds {parts[-1][1]} {type} damage, with no fixed part.", "meta-dice-roll-alone")
    return parts


def _added(weapon: Entry, book: Book) -> str | None:
    return "+".join(dice for _, dice in _further(weapon, book)) or None


@rules.question(
    Input(
        "die",
        "Weapon die",
        column("weapon-damage", "die"),
        of={"weapons": lambda w, _: w["damage"][0]["die"]},
    ),
    Input(
        "dice",
        "Number of dice",
        range(1, 6),
        optional=True,
        default=1,
        of={"weapons": lambda weapon, _: weapon["damage"][0].get("dice", 1)},
    ),
    Input("bonus", "Damage bonus", range(11), optional=True, default=0, of={"weapons": _bonus}),
    Input("virtual", "On a virtual tabletop", YES_OR_NO, optional=True, default=False),
    Input("added", "Added damage", column("meta-dice", "die"), optional=True, of={"weapons": _added}),
    rule="damage",
    answers={"notation": NOTATION} | SPREAD,
)
def damage(book: Book, die: str | int, dice: int, bonus: int, virtual: bool, added: str | None) -> Answer:
    """What damage does this weapon deal?"""
    total = _weapon_dice(book, die, dice, bonus, virtual)
    if added:
        total += f"+{added}"
        book.step(
            f"With {added} of added damage, a hit deals {total}.",
            *["meta-dice-roll-alone"] * (added in book.column("meta-dice", "die")),
        )
    return _spread(total)


def _parts(weapon: Entry, book: Book) -> list[tuple[str, str]]:
    main = weapon["damage"][0]
    dice = _weapon_dice(book, main["die"], main.get("dice", 1), _bonus(weapon, book))
    return [(main["type"], dice), *_further(weapon, book)]


@rules.stat("weapons", schema=NOTATION | {"title": "Damage roll"})
def damage_notation(weapon: Entry, book: Book) -> str:
    """What a hit deals at a real table, with every type and enhancement."""
    return "+".join(dice for _, dice in _parts(weapon, book))


@rules.stat("weapons", schema={"title": "Damage types", "type": "array", "items": CHOICE})
def damage_types(weapon: Entry, book: Book) -> list[str]:
    """Every type that it deals, those from enhancements included."""
    return list(dict.fromkeys(type for type, _ in _parts(weapon, book)))


@rules.stat(
    "weapons",
    schema={
        "title": "Damage by type",
        "type": "array",
        "items": {"properties": {"type": CHOICE | {"title": "Type"}, "notation": NOTATION} | SPREAD},
    },
)
def damage_by_type(weapon: Entry, book: Book) -> list[Answer]:
    """What a hit deals of each type, since armor may guard against only some."""
    by_type: dict[str, list[str]] = {}
    for type, dice in _parts(weapon, book):
        by_type.setdefault(type, []).append(dice)
    return [{"type": type} | _spread("+".join(dice)) for type, dice in by_type.items()]


@rules.check("weapons")
def repeated_damage_type(weapon: Entry, book: Book) -> Iterator[Fault]:
    """A weapon lists one type of damage twice.

    Each type has a single value. A second die of a type is not rolled, so two lines would deal too much.

    Fails:
        name: Twin Blade
        size: medium
        handedness: two-handed
        damage:
          - {type: sharp, die: d6}
          - {type: sharp, die: d6}

    Passes:
        name: Twin Blade
        size: medium
        handedness: two-handed
        damage:
          - {type: sharp, die: d6, dice: 2}
    """
    types = [line["type"] for line in weapon["damage"]]
    for index, type in enumerate(types):
        if type in types[:index]:
            yield Fault(
                ("damage", index, "type"),
                f"this weapon already deals {type} damage, and each type has one value",
                "keep one line for it; for more dice of that type, add `dice: 2` to the line",
            )


@rules.check("tables/weapon-damage")
def second_die_mismatch(table: Entry, book: Book) -> Iterator[Fault]:
    """In the damage table, two dice do not deal the same roll as one with a larger fixed part.

    A third die and beyond are worked out from the difference between the two columns.

    Fails:
        # house/tables/weapon-damage.yaml
        amends: metaforce/tables/weapon-damage
        rows:
          - {die: 1, one_die: "1", two_dice: 1+1}
          - {die: d2, one_die: d2+2, two_dice: d2+4}
          - {die: d4, one_die: d4+4, two_dice: d4+8}
          - {die: d6, one_die: d6+6, two_dice: d6+12}
          - {die: d8, one_die: d8+8, two_dice: d8+16}
          - {die: d10, one_die: d10+10, two_dice: d10+20}
          - {die: d12, one_die: d12+12, two_dice: d12+24}
          - {die: d14, one_die: d12+14, two_dice: d12+28}
          - {die: d16, one_die: d16+16, two_dice: d12+32}

    Passes:
        # house/tables/weapon-damage.yaml
        amends: metaforce/tables/weapon-damage
        rows:
          - {die: 1, one_die: "1", two_dice: 1+1}
          - {die: d2, one_die: d2+2, two_dice: d2+4}
          - {die: d4, one_die: d4+4, two_dice: d4+8}
          - {die: d6, one_die: d6+6, two_dice: d6+12}
          - {die: d8, one_die: d8+8, two_dice: d8+16}
          - {die: d10, one_die: d10+10, two_dice: d10+20}
          - {die: d12, one_die: d12+12, two_dice: d12+24}
          - {die: d14, one_die: d12+14, two_dice: d12+28}
          - {die: d16, one_die: d16+16, two_dice: d16+32}
    """
    for index, row in enumerate(table["rows"]):
        (rolled, fixed), (rolled_for_two, fixed_for_two) = _split(row["one_die"]), _split(row["two_dice"])
        if rolled != rolled_for_two or fixed_for_two <= fixed:
            yield Fault(
                ("rows", index, "two_dice"),
                f"one die deals {row['one_die']}, so two cannot deal {row['two_dice']}",
                f"a second die only raises the fixed part: write {rolled} plus more than {fixed}",
            )
