name: A meta-die of damage has no fixed part
source: Enhancements
rule: enhancements
source_says: Added Fire damage is a d4 at the first point invested. It does not say whether the die's sides are added.
we_do: Roll the meta-die alone, once for each type that is added.
why: Adding the sides is a rule for weapon dice, and special enhancements are described simply as meta-dice.
