"""How a weapon's attributes and stats must agree, beyond what `requires`, `excludes` and `needs` can say."""

from collections.abc import Iterator

from gearbook.core.book import Book, Listed
from gearbook.core.entries import Entry
from gearbook.core.rulesets import Fault
from gearbook.core.words import listing
from gearbook.games.twtw.ruleset import RANGED, has, number, rules


def _attributes(weapon: Entry, book: Book) -> list[Listed]:
    """Its attributes; none if they break a `requires` or an `excludes`, which is reported already."""
    listed = book.listed(weapon, "attributes")
    slugs = {slug for each in listed.values() for slug in each.entry.slugs}
    for each in listed.values():
        requires, excludes = (
            {name.rpartition("/")[2] for name in each.entry.get(key, ())} for key in ("requires", "excludes")
        )
        if requires - slugs or excludes & slugs:
            return []
    return list(listed.values())


@rules.check("firearms")
def second_shot_attribute(gun: Entry, book: Book) -> Iterator[Fault]:
    """A firearm has two shot attributes, one of them a pack's own.

    A gun fires one sort of shot. The game's three exclude each other already; this holds for new ones too.

    Fails:
        # house/attributes/rimfire.yaml
        name: Rimfire
        group: shot
        # house/firearms/parlor-gun.yaml
        name: Parlor Gun
        class: rifle
        attributes: [cartridge, rimfire]
        incomplete: true

    Passes:
        # house/attributes/rimfire.yaml
        name: Rimfire
        group: shot
        # house/firearms/parlor-gun.yaml
        name: Parlor Gun
        class: rifle
        attributes: [rimfire]
        incomplete: true
    """
    shots = [each for each in _attributes(gun, book) if each.entry.get("group") == "shot"]
    if len(shots) > 1:
        names = " and ".join(each.entry.name for each in shots)
        yield Fault(shots[1].trail, f"a firearm has one shot attribute, but this has {names}", "keep one")


@rules.check(*RANGED, severity="warning")
def attribute_on_wrong_weapon(weapon: Entry, book: Book) -> Iterator[Fault]:
    """A weapon has an attribute whose rule is written for another class of weapon.

    Top Break speaks only of revolvers, for instance, and Hammerless only of shotguns.

    Fails:
        name: Saddle Gun
        class: rifle
        attributes: [cartridge, top-break]
        incomplete: true

    Passes:
        name: Saddle Gun
        class: rifle
        attributes: [cartridge, breech-load]
        incomplete: true
    """
    own = weapon["class"] if weapon.kind == "firearms" else "muscle-powered"
    wrong = [each for each in _attributes(weapon, book) if own not in each.entry.get("classes", [own])]
    for each in wrong[:1]:  # a wrong `class` is one mistake, however many attributes it upsets
        meant = listing(each.entry["classes"])
        help = f"remove `{each.entry.slug}`" + ", or change `class`" * (weapon.kind == "firearms")
        yield Fault(
            each.trail,
            f"{each.entry.name} is for weapons of class {meant}, not `{own}`",
            help,
            also=["class"],
        )


@rules.check("firearms")
def too_few_shots_for_2x(gun: Entry, book: Book) -> Iterator[Fault]:
    """A gun that holds a single shot has 2x, which fires two barrels at once.

    Fails:
        name: Bird Gun
        class: shotgun
        ammo: 1
        attributes: [cartridge, 2x]
        incomplete: true

    Passes:
        name: Bird Gun
        class: shotgun
        ammo: 2
        attributes: [cartridge, 2x]
        incomplete: true
    """
    if has(gun, book, "2x") and gun["ammo"] == 1:
        message = "2x fires both barrels, but this gun holds only one shot"
        yield Fault("ammo", message, "raise `ammo`, or remove `2x`", also=["attributes"])


@rules.check("firearms")
def shotgun_too_small(gun: Entry, book: Book) -> Iterator[Fault]:
    """A shotgun is smaller than sawing off its barrels and stock can make it.

    The limit is in the table `shotguns`.

    Fails:
        name: Whipit Gun
        class: shotgun
        size: 4
        incomplete: true

    Passes:
        name: Whipit Gun
        class: shotgun
        size: 5
        incomplete: true
    """
    if gun["class"] == "shotgun" and gun["size"] < (least := book.table("shotguns")["least_size"]):
        message = f"a shotgun can be sawed off to size {least}, but not to {gun['size']}"
        yield Fault(
            "size", message, f"raise it to {least}, which is with the stock removed too", also=["class"]
        )


@rules.check("firearms")
def hammerless_too_early(gun: Entry, book: Book) -> Iterator[Fault]:
    """A Hammerless shotgun is dated before there were any.

    The year is in the table `shotguns`.

    Fails:
        name: Field Gun
        class: shotgun
        attributes: [cartridge, hammerless]
        year: 1882
        incomplete: true

    Passes:
        name: Field Gun
        class: shotgun
        attributes: [cartridge, hammerless]
        year: 1883
        incomplete: true
    """
    if has(gun, book, "hammerless") and gun["year"] < (first := book.table("shotguns")["hammerless_from"]):
        message = f"Hammerless shotguns are sold from {first}, not in {gun['year']}"
        yield Fault("year", message, f"date it {first} or later, or remove `hammerless`", also=["attributes"])


@rules.check("firearms", severity="warning")
def hammerless_with_cock_ap(gun: Entry, book: Book) -> Iterator[Fault]:
    """A Hammerless shotgun has a cost to cock, which it would never pay.

    Fails:
        name: Field Gun
        class: shotgun
        cock_ap: 1
        attributes: [cartridge, hammerless]
        incomplete: true

    Passes:
        name: Field Gun
        class: shotgun
        cock_ap: 0
        attributes: [cartridge, hammerless]
        incomplete: true
    """
    if gun["class"] == "shotgun" and has(gun, book, "hammerless") and gun["cock_ap"]:
        message = f"a Hammerless shotgun is never cocked, yet this takes {gun['cock_ap']} AP to cock"
        yield Fault("cock_ap", message, "write `cock_ap: 0`, or remove `hammerless`", also=["attributes"])


@rules.check("firearms")
def accessory_does_not_fit(gun: Entry, book: Book) -> Iterator[Fault]:
    """A gun has an accessory that `fits` only guns with an attribute that it lacks.

    Fails:
        name: Range Revolver
        class: handgun
        attributes: [cartridge, single-action]
        accessories: [speed-load-cylinder]
        incomplete: true

    Passes:
        name: Range Revolver
        class: handgun
        attributes: [cartridge, single-action, top-break]
        accessories: [speed-load-cylinder]
        incomplete: true
    """
    for accessory in book.listed(gun, "accessories").values():
        for name, needed in book.listed(accessory.entry, "fits").items():
            if not has(gun, book, name):
                message = f"{accessory.entry.name} fits only a gun with {needed.entry.name}"
                help = f"add `{name}` to `attributes`, or remove `{accessory.entry.slug}`"
                yield Fault(accessory.trail, message, help, also=["attributes"])


@rules.check("firearms")
def not_a_pistol_cartridge(rifle: Entry, book: Book) -> Iterator[Fault]:
    """A rifle is offered in the caliber of something that is not a cartridge handgun.

    Fails:
        name: Saddle Carbine
        class: rifle
        pistol_calibers: [44-army]
        incomplete: true

    Passes:
        name: Saddle Carbine
        class: rifle
        pistol_calibers: [smith-wesson-schofield]
        incomplete: true
    """
    for listed in book.listed(rifle, "pistol_calibers").values():
        pistol, help = listed.entry, "name a handgun that fires cartridges"
        if pistol["class"] != "handgun":
            yield Fault(listed.trail, f"{pistol.name} is a {pistol['class']}, not a handgun", help)
        elif has(pistol, book, "percussion") or has(pistol, book, "muzzle-loader"):
            yield Fault(listed.trail, f"{pistol.name} is loaded with powder and ball, not cartridges", help)


@rules.check("hand-weapons")
def stat_without_attribute(weapon: Entry, book: Book) -> Iterator[Fault]:
    """A hand weapon has an impact value without Impact, or stats in flight without Throw.

    Fails:
        name: Sap
        impact_value: 1
        attributes: [fast]
        incomplete: true

    Passes:
        name: Sap
        impact_value: 1
        attributes: [fast, impact]
        incomplete: true
    """
    for key, attribute in (("impact_value", "impact"), ("thrown_as", "throw")):
        if key in weapon and not has(weapon, book, attribute):
            message = f"only a weapon with the {attribute.title()} attribute has `{key}`"
            yield Fault(
                key, message, f"add `{attribute}` to `attributes`, or remove `{key}`", also=["attributes"]
            )


@rules.stat("hand-weapons", schema=number("Advantage against the unarmed"))
def unarmed_advantage(weapon: Entry, book: Book) -> int:
    """Its advantage factor when the foe has no weapon."""
    return int(weapon["advantage"] + book.table("hand-to-hand")["unarmed_advantage"])
