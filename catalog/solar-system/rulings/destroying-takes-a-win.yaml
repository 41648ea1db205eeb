name: Destroying an item takes a higher result
source: Equipment, on destroying and repairing equipment; Secret of Shattering
rule: damage
order: 110
source_says: A check against an item's quality can destroy it. Ties are not mentioned.
we_do: |
  To destroy an item, a check's result must be higher than the item's quality. Without Shattering, a tie or less
  leaves it unharmed.
why: A tie is no win, and damage from a check that does not win is just what Shattering adds.
