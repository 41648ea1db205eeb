"""Training a mount, and testing its Bravery."""

from gearbook.core.book import Book
from gearbook.core.entries import Entry
from gearbook.core.problems import Refused
from gearbook.core.questions import YES_OR_NO, Answer, Input, describe
from gearbook.games.twtw.ruleset import number, rules

FEAR = range(1, 6)


def _skill(mount: Entry, key: str) -> int:
    """A mount is untrained unless it says otherwise, but an incomplete one may simply not say."""
    return int(mount[key] if mount.get("incomplete") else mount.get(key, 0))


@rules.question(
    Input("level", "New level", range(1, 6), of={"mounts": lambda mount, _: _skill(mount, "training") + 1}),
    Input("knowledge", "Trainer's Knowledge", range(11)),
    rule="mounts",
    answers={"weeks": number("Weeks"), "tn": number("TN"), "increments": number("Practice increments")},
)
def training(book: Book, level: int, knowledge: int) -> Answer:
    """How long does it take to teach a mount a level, and what is the TN?"""
    table = book.table("training")
    shortened = table["weeks"] - knowledge
    each, increments = max(shortened, table["least_weeks"]), level * table["increments"]
    floor = f", which is raised to {each}" if each > shortened else ""
    book.step(
        f"An increment in weeks is {table['weeks']} − Knowledge {knowledge} = {shortened}{floor}.",
        "training-time",
    )
    book.step(f"The weeks of practice for level {level} are {increments} × {each} = {increments * each}.")
    tn = table["tn"] + level * table["tn_per_level"]
    book.step(
        f"Then check Animal Care or Cowboy at TN {table['tn']} + {level} × {table['tn_per_level']} = {tn}."
    )
    return {"weeks": increments * each, "tn": tn, "increments": increments}


@rules.question(
    Input("threat", "Threat", ("gunshot", "fear")),
    Input("bravery", "Mount's Bravery", range(6), of={"mounts": lambda mount, _: _skill(mount, "bravery")}),
    Input("fear", "Creature's Fear", FEAR, optional=True),
    Input("hit", "The mount is hit", YES_OR_NO, optional=True, default=False),
    Input("rider_down", "Its rider is down", YES_OR_NO, optional=True, default=False),
    rule="bravery",
    answers={"must_test": {"title": "Must test", "type": "boolean"}, "tn": number("TN", nullable=True)},
)
def bravery(book: Book, threat: str, bravery: int, fear: int | None, hit: bool, rider_down: bool) -> Answer:
    """Must a mount test its Bravery, and at what TN?"""
    table = book.table("bravery")
    steady = bravery >= table["steady_from"]
    if threat == "fear":
        if fear is None:
            raise Refused(f"a test against Fear needs `fear`, the creature's level: {describe(FEAR)}")
        tn = table["fear_tn"] + fear * table["tn_per_fear"]
        book.step("No Bravery spares a mount from testing against Fear.", *["steady-mounts"] * steady)
        book.step(f"The TN is {table['fear_tn']} + {fear} × {table['tn_per_fear']} = {tn}.")
        return {"must_test": True, "tn": tn}
    if not steady:
        book.step(
            f"Bravery {bravery} is below {table['steady_from']}, so any shot at mount or rider tests it."
        )
    elif hit or rider_down:
        cause = "the mount is hit" if hit else "its rider is down"
        book.step(f"Bravery {bravery} would ignore the shot, but {cause}.", "steady-mounts")
    else:
        book.step(
            f"Bravery {bravery} ignores a shot that leaves it unhurt and its rider up.", "steady-mounts"
        )
        return {"must_test": False, "tn": None}
    book.step(f"The TN under fire is {table['gunshot_tn']}.")
    return {"must_test": True, "tn": table["gunshot_tn"]}


@rules.stat("mounts", schema={"title": "Steady under fire", "type": "boolean"})
def steady_under_fire(mount: Entry, book: Book) -> bool:
    """Whether it skips the Bravery test for a shot that neither hits it nor downs its rider."""
    return not bravery(book, "gunshot", _skill(mount, "bravery"), None, hit=False, rider_down=False)[
        "must_test"
    ]


@rules.stat("mounts", schema=number("TN for its next Training"))
def next_training_tn(mount: Entry, book: Book) -> int:
    """The trainer's check to raise its Training by a level."""
    return int(training(book, _skill(mount, "training") + 1, knowledge=0)["tn"])
