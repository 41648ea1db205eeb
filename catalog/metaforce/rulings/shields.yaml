name: A shield is held as a weapon is
source: Equipment; Weapons, Weapon Damage
rule: weapons
source_says: A shield is equipment that lets its holder defend, and no stats are given for one. Every weapon has damage.
we_do: A shield is listed among the weapons, with a size and a handedness, but need deal no damage. It adds no Deflection.
why: It takes a hand, so the table of sizes suits it. Any number for its defense would be our invention.
