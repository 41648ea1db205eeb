"""The Action Points to load: cartridges, cap and ball, and muzzle loaders."""

from gearbook.core.book import Book
from gearbook.core.entries import Entry
from gearbook.core.problems import Lacks, Refused
from gearbook.core.questions import Answer, Input
from gearbook.games.twtw.ruleset import action_in, as_action, has, number, printed, rules


def _muzzle_ap(book: Book, weapon: str) -> int:
    if weapon not in book.column("muzzle-loading", "class"):
        raise Lacks(f"the cost of muzzle loading a {weapon} is unknown")
    return int(book.row("muzzle-loading", **{"class": weapon})["ap"])


def _action(gun: Entry, book: Book) -> str:
    """What sets a gun's loading cost. An action counts only on a Cartridge weapon."""
    if has(gun, book, "cartridge"):
        return action_in("loading", gun, book) or "cartridge"
    for shot in ("percussion", "muzzle-loader"):
        if has(gun, book, shot):
            return shot
    if "load_ap" in gun:
        return "own"
    raise Lacks(f"{gun.id} has no shot attribute (Cartridge, Percussion or Muzzle Loader) in `attributes`")


def _load_ap(gun: Entry, book: Book) -> int | None:
    """The cost of a round where the table of actions does not give it."""
    if "load_ap" in gun or (has(gun, book, "percussion") and gun["class"] != "handgun"):
        return int(gun["load_ap"])
    return _muzzle_ap(book, gun["class"]) if has(gun, book, "muzzle-loader") else None


@rules.question(
    Input("action", "Action", lambda book, _: book.column("loading", "action"), of={"firearms": _action}),
    Input("rounds", "Rounds", range(1, 17), of={"firearms": lambda gun, _: gun["ammo"]}),
    Input("load_ap", "Gun's own AP a round", range(1, 21), optional=True, of={"firearms": _load_ap}),
    rule="loading",
    answers={"ap": number("To reload", "AP")},
)
def reload(book: Book, action: str, rounds: int, load_ap: int | None) -> Answer:
    """How many AP does it take to reload?"""
    if load_ap is not None:
        ap = load_ap * rounds
        whose = "Muzzle loading costs" if action == "muzzle-loader" else "The gun's own cost is"
        book.step(f"{whose} {load_ap} AP a round: {load_ap} × {rounds} = {ap} AP.", "loading-costs")
    elif action == "cartridge":
        each = book.table("loading")["cartridge_ap"]
        ap = each * rounds
        book.step(f"A cartridge takes {each} AP: {each} × {rounds} = {ap} AP.", "loading-costs")
    else:
        row = book.row("loading", action=action)
        start, first, later = row["start_ap"], row["first_ap"], row["later_ap"]
        ap = start + first + later * (rounds - 1)
        costs = (
            f"{first} AP a round" if first == later else f"{first} AP for the first round, then {later} each"
        )
        book.step(f"{printed(action)} takes {f'{start} AP to start, and ' if start else ''}{costs}.")
        book.step(f"Loading {rounds} comes to {ap} AP.", "loading-costs")
    if action == "percussion":
        tn = book.row("percussion", chambers=1)["tn"]
        book.step(f"That is one chamber an attempt, if every Coordination check at TN {tn} succeeds.")
    return {"ap": ap}


@rules.stat("firearms", schema=number("Full reload", "AP"))
def reload_ap(gun: Entry, book: Book) -> int:
    """The cost of loading it from empty, a round at a time, with no failed check."""
    return int(reload(book, _action(gun, book), gun["ammo"], _load_ap(gun, book))["ap"])


@rules.stat("firearms", schema=number("Loose powder reload", "AP"))
def loose_powder_reload_ap(gun: Entry, book: Book) -> int:
    """The cost of loading it from empty without paper cartridges."""
    return int(reload(book, "percussion", gun["ammo"], gun["loose_powder_ap"])["ap"])


@rules.stat("firearms", schema=number("Swap in a speed load cylinder", "AP"))
def speed_load_ap(gun: Entry, book: Book) -> int | None:
    """The cost of a full reload with a spare cylinder, for a gun that takes one."""
    cylinder = book.entry("accessories", "speed-load-cylinder")
    fits = all(has(gun, book, attribute) for attribute in book.listed(cylinder, "fits"))
    return int(cylinder["swap_ap"]) if fits and gun["ammo"] <= cylinder["rounds"] else None


@rules.stat("muscle-weapons", name="reload_ap", schema=number("Load or ready", "AP"))
def muscle_reload_ap(weapon: Entry, book: Book) -> int | None:
    """The cost of making it ready for the next shot."""
    return int(book.table("loading")["muscle_ap"]) if has(weapon, book, "muscle") else None


@rules.stat("attributes", schema=number("To load the first round", "AP"))
def first_round_ap(attribute: Entry, book: Book) -> int:
    """The cost of one round in an empty gun, with any cost to start."""
    return int(reload(book, as_action("loading", attribute, book), 1, None)["ap"])


@rules.stat("attributes", schema=number("To load each later round", "AP"))
def later_round_ap(attribute: Entry, book: Book) -> int:
    """The cost of each round after the first."""
    return int(reload(book, as_action("loading", attribute, book), 2, None)["ap"]) - first_round_ap(
        attribute, book
    )


def _muzzle_loader(gun: Entry, book: Book) -> str:
    if not has(gun, book, "muzzle-loader"):
        raise Refused(f"{gun.id} is not a Muzzle Loader; ask twtw/reload")
    return str(gun["class"])


@rules.question(
    Input(
        "weapon",
        "Weapon",
        lambda book, _: book.column("muzzle-loading", "class"),
        of={"firearms": _muzzle_loader},
    ),
    Input("barrels", "Barrels", (1, 2), True, 1, of={"firearms": lambda gun, _: gun["ammo"]}),
    Input("check", "Check to load both at once", ("success", "failure", "calamity"), optional=True),
    Input(
        "load_ap",
        "Gun's own AP a barrel",
        range(1, 21),
        True,
        of={"firearms": lambda gun, _: gun.get("load_ap")},
    ),
    rule="muzzle-loading",
    answers={
        "ap": number("Spent", "AP"),
        "loaded": number("Barrels loaded"),
        "tn": number("TN for both at once", nullable=True),
        "shots_lost": number("Shots lost"),
    },
)
def muzzle_load(book: Book, weapon: str, barrels: int, check: str | None, load_ap: int | None) -> Answer:
    """What does it take to load a muzzle loader?"""
    if check and barrels == 1:
        raise Refused("one barrel is loaded without a check; leave out `check`, or give `barrels=2`")
    table, each = book.table("muzzle-loading"), load_ap or _muzzle_ap(book, weapon)
    tn = table["both_barrels_tn"] if barrels > 1 else None
    book.step(f"One loading action for this {weapon} is {each} AP.", *["loading-costs"] * bool(load_ap))
    actions, loaded, lost = barrels, barrels, 0
    if check == "success":
        actions = 1
        book.step(f"The Coordination check at TN {tn} succeeds, so one action loads both barrels.")
    elif check == "failure":
        actions = 2
        book.step(f"The check at TN {tn} fails, so both are loaded next round.", "second-loading-action")
    elif check == "calamity":
        actions, loaded, lost = 1, 0, table["calamity_shots"]
        book.step("On a calamity neither barrel is loaded, and some of the makings are lost.")
    elif barrels > 1:
        book.step(f"One by one, {barrels} barrels take {each * barrels} AP.", "second-loading-action")
    return {"ap": each * actions, "loaded": loaded, "tn": tn, "shots_lost": lost}
