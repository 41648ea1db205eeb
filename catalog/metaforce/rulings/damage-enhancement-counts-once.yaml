name: A Damage enhancement counts once
source: Enhancements
rule: enhancements
source_says: It raises the weapon's Base Damage. A weapon with several types of damage is not considered.
we_do: Add it to the first type that the weapon lists.
why: Otherwise one enhancement would be worth twice as much on a weapon with two types.
