name: A meta-die of damage has no fixed part
source: Enhancements
rule: enhancements
order: 20
source_says: Added Fire damage is a d4 at the first point invested. It does not say whether the die's sides are added.
we_do: Damage from a special enhancement is its meta-die alone, without the die's sides added. Roll it once for each type that it adds.
why: Adding the sides is a rule for weapon dice, and special enhancements are described simply as meta-dice.
