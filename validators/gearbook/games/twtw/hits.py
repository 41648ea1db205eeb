"""What a hit deals: its result, a second barrel, Scatter, and other calibers and gauges."""

from functools import partial

from gearbook.core.book import Book
from gearbook.core.entries import Entry
from gearbook.core.problems import Refused
from gearbook.core.questions import YES_OR_NO, Answer, Input
from gearbook.core.rulesets import Chart
from gearbook.games.twtw.damage import damage_kind, wounds
from gearbook.games.twtw.ruleset import RANGED, WEAPONS, has, number, rows, rules

INCREMENTS = range(1, 11)
BULLET = {
    "penetration": number("Penetration"),
    "damage": number("Damage"),
    "reduced_damage": number("Reduced damage"),
}


def _results(book: Book, _: Answer) -> list[str]:
    return book.column("hits", "result")


def _own(key: str, weapon: Entry, _: Book) -> int:
    return int(weapon[key])


@rules.question(
    Input("result", "Result", _results),
    Input("damage", "Damage", range(41), of=dict.fromkeys(WEAPONS, partial(_own, "damage"))),
    Input(
        "reduced_damage",
        "Reduced damage",
        lambda _, earlier: range(earlier["damage"] + 1),
        of=dict.fromkeys(WEAPONS, partial(_own, "reduced_damage")),
    ),
    Input("both_barrels", "Fires both barrels", YES_OR_NO, optional=True, default=False),
    Input(
        "has_2x",
        "Has the 2x attribute",
        YES_OR_NO,
        optional=True,
        default=True,
        of=dict.fromkeys(WEAPONS, lambda weapon, book: has(weapon, book, "2x")),
    ),
    rule="hits",
    answers={"damage": number("Damage dealt")},
)
def shot(
    book: Book, result: str, damage: int, reduced_damage: int, both_barrels: bool, has_2x: bool
) -> Answer:
    """How much damage does a hit deal on a P, A or D result?"""
    if both_barrels and not has_2x:
        raise Refused("only a weapon with 2x can fire both barrels; leave out `both_barrels`")
    row, amounts = book.row("hits", result=result), {"full": damage, "reduced": reduced_damage, "none": 0}
    dealt = amounts[row["deals"]]
    hit = "A hit on an unarmored target" if result == "unarmored" else f"A result of {result}"
    if row["deals"] == "none":
        book.step(f"{hit} deals nothing.", "d-result")
    else:
        book.step(f"{hit} deals the {row['deals']} damage, {dealt}.", "fixed-damage")
    if both_barrels and (extra := amounts[row["second_barrel"]]):
        dealt += extra
        book.step(f"The second barrel adds {extra}, for {dealt}.", *["d-result"] * (result == "unarmored"))
    return {"damage": dealt}


@rules.stat(
    *WEAPONS,
    schema=rows(
        "Wounds to a person",
        hit={"title": "Hit", "type": "string"},
        damage=number("Damage"),
        wounds=number("Wounds"),
        concussion=number("Concussion"),
    ),
)
def wounds_dealt(weapon: Entry, book: Book) -> list[Answer]:
    """What the weapon's own damage does to a target of a person's size, before any DB or attack's damage."""
    size, kind, found = book.table("wounds")["person_size"], damage_kind(weapon, book), []
    for both in YES_OR_NO if has(weapon, book, "2x") else [False]:
        for result, label in (("P", "P or unarmored"), ("A", "A")):
            hit = shot(book, result, weapon["damage"], weapon["reduced_damage"], both, has_2x=True)
            found.append(
                {"hit": label + ", both barrels" * both} | hit | wounds(book, hit["damage"], size, kind)
            )
    return found


def _scattering(weapon: Entry, book: Book) -> int | None:
    """The penetration of a weapon that has Scatter."""
    if not has(weapon, book, "scatter"):
        raise Refused(f"{weapon.id} does not have Scatter")
    return int(weapon["penetration"]) if "penetration" in weapon else None


@rules.question(
    Input("increment", "Range increment", INCREMENTS),
    Input("penetration", "Weapon's penetration", range(11), True, of=dict.fromkeys(RANGED, _scattering)),
    Input("result", "A stray's result, as rolled", _results, optional=True),
    rule="scatter",
    answers={
        "strays": number("Stray shots added"),
        "downgrades": number("Downgrades"),
        "penetration_lost": number("Penetration lost"),
        "penetration": number("Penetration left", nullable=True),
        "result": {"title": "The stray counts as", "type": ["string", "null"]},
    },
)
def scatter(book: Book, increment: int, penetration: int | None, result: str | None) -> Answer:
    """How far has shot spread at a given range increment?"""
    table = book.table("scatter")
    strays, steps = increment * table["strays"], increment // table["every"]
    downgrades, lost = steps * table["downgrades"], steps * table["penetration"]
    book.step(f"At increment {increment}, the stray shots go up by {strays}.", "scatter-increments")
    book.step(
        f"Shot falls off every {table['every']} increments: downgrades +{downgrades}, penetration −{lost}."
        if steps
        else "That is too near for a downgrade or any loss of penetration."
    )
    stray = book.row("hits", result=result)["stray"] if result else None
    if stray:
        book.step(f"For whoever a stray hits, {result} counts as {stray}.")
    left = None if penetration is None else max(0, penetration - lost)
    return {
        "strays": strays,
        "downgrades": downgrades,
        "penetration_lost": lost,
        "penetration": left,
        "result": stray,
    }


@rules.stat(
    *RANGED,
    schema=rows(
        "Scatter by range",
        up_to=number("Up to", "paces"),
        strays=number("Stray shots added"),
        downgrades=number("Downgrades"),
        penetration=number("Penetration"),
    ),
)
def scatter_by_range(weapon: Entry, book: Book) -> list[Answer] | None:
    """How its shot spreads over the first few range increments."""
    if not has(weapon, book, "scatter"):
        return None
    spreads = {n: scatter(book, n, weapon["penetration"], None) for n in INCREMENTS[:6]}
    return [
        {"up_to": n * weapon["range"]} | {key: spread[key] for key in ("strays", "downgrades", "penetration")}
        for n, spread in spreads.items()
    ]


@rules.chart("rules/scatter")
def spread(_: Entry, book: Book) -> Chart:
    series = {
        title: [(increment, scatter(book, increment, None, None)[key]) for increment in INCREMENTS]
        for title, key in (("Stray shots added", "strays"), ("Downgrades", "downgrades"))
    }
    return Chart("Scatter by range", "steps", "Range increment", "Count", series)


@rules.stat(
    "firearms",
    schema=rows("In a pistol caliber", pistol={"title": "Cartridge of", "type": "string"}, **BULLET),
)
def in_pistol_calibers(rifle: Entry, book: Book) -> list[Answer] | None:
    """The stats that replace its own when it is bought for a handgun's cartridge."""
    pistols = [listed.entry for listed in book.listed(rifle, "pistol_calibers").values()]
    known = [pistol for pistol in pistols if all(key in pistol for key in BULLET)]
    return [{"pistol": pistol.name} | {key: pistol[key] for key in BULLET} for pistol in known] or None


@rules.stat("firearms", schema=rows("In other gauges", gauge=number("Gauge"), **BULLET))
def in_other_gauges(gun: Entry, book: Book) -> list[Answer] | None:
    """The stats that replace its own when it is bought in another gauge."""
    if gun["class"] != "shotgun":
        return None
    own = gun.get("gauge", book.table("shotguns")["standard_gauge"])
    return [row for row in book.table("gauges")["rows"] if row["gauge"] != own] or None
