name: Destroying an item takes a higher result
source: Equipment, on destroying and repairing equipment; Secret of Shattering
rule: damage
source_says: A check against an item's quality can destroy it. Ties are not mentioned.
we_do: The result must be higher than the quality. Without Shattering, anything less leaves the item unharmed.
why: A tie is no win, and damage from a check that does not win is just what Shattering adds.
