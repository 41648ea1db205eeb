"""Impact and deadly damage, and the wounds that they deal."""

from gearbook.core.book import Book
from gearbook.core.entries import Entry
from gearbook.core.questions import Answer, Input
from gearbook.core.rulesets import Chart
from gearbook.games.twtw.ruleset import WEAPONS, has, number, rules

DAMAGE = range(61)
SIZES = range(1, 21)


@rules.stat("hand-weapons", schema={"title": "Kind of damage", "enum": ["impact", "deadly"]})
def damage_kind(weapon: Entry, book: Book) -> str:
    """A weapon without Impact is Deadly."""
    return "impact" if has(weapon, book, "impact") else "deadly"


def _kind_of(weapon: Entry, book: Book) -> str:
    kind = damage_kind(weapon, book)
    if not has(weapon, book, kind):
        book.step(f"{weapon.name} lacks Impact, so it is Deadly.", "deadly-by-default")
    return kind


@rules.question(
    Input("damage", "Damage in all", DAMAGE, of=dict.fromkeys(WEAPONS, lambda weapon, _: weapon["damage"])),
    Input("size", "Target's size", SIZES, of={"mounts": lambda mount, _: mount["size"]}),
    Input(
        "kind",
        "Kind of damage",
        lambda book, _: book.column("wounds", "kind"),
        of=dict.fromkeys(WEAPONS, _kind_of),
    ),
    rule="damage",
    answers={"wounds": number("Wounds"), "concussion": number("Concussion")},
)
def wounds(book: Book, damage: int, size: int, kind: str) -> Answer:
    """How many wounds, and how much concussion, does damage deal?"""
    row = book.row("wounds", kind=kind)
    first, later = row["first"] * size, row["later"] * size
    book.step(f"Against size {size}, the first {kind} wound takes {first}, and each later one {later}.")
    if damage < first:
        book.step(f"{damage} is too little for a wound, so it is all concussion.")
        return {"wounds": 0, "concussion": damage}
    more, concussion = divmod(damage - first, later)
    count = f"{1 + more} wounds" if more else "1 wound"
    exact = kind == "impact" and not concussion
    book.step(
        f"{damage} covers {count}, and leaves {concussion} as concussion.", *["impact-threshold"] * exact
    )
    return {"wounds": 1 + more, "concussion": concussion}


@rules.chart("rules/damage")
def wounds_by_damage(_: Entry, book: Book) -> Chart:
    size = book.table("wounds")["person_size"]
    series = {
        kind.title(): [(damage, wounds(book, damage, size, kind)["wounds"]) for damage in DAMAGE[:37]]
        for kind in book.column("wounds", "kind")
    }
    return Chart(f"Wounds to a target of size {size}", "steps", "Damage", "Wounds", series)


@rules.chart("firearms")
def wounds_by_size(gun: Entry, book: Book) -> Chart:
    series = {
        title: [(size, wounds(book, gun[key], size, damage_kind(gun, book))["wounds"]) for size in SIZES[2:]]
        for title, key in (("Full damage", "damage"), ("Reduced damage", "reduced_damage"))
    }
    return Chart("Wounds by the target's size", "steps", "Target's size", "Wounds", series)
