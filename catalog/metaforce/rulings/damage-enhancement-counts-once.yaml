name: A Damage enhancement counts once
source: Enhancements
rule: enhancements
order: 10
source_says: A Damage enhancement raises the weapon's Base Damage. A weapon with several types of damage is not considered.
we_do: On a weapon with several types of damage, a Damage enhancement adds only to the first type that it lists.
why: Otherwise one enhancement would be worth twice as much on a weapon with two types.
