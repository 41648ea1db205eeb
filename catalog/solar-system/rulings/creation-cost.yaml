name: What making an item costs
source: Equipment, on creating equipment; Secret of Creation
rule: creation
order: 90
source_says: The Secret of Creation costs Vigor by the item's quality, and 2 Reason for an imbuement. Declaring has no cost in Pool listed.
we_do: |
  With the Secret of Creation, making an item costs [[= table('creation-cost').vigor_per_quality]] Vigor for each
  point of quality, and [[= table('creation-cost').reason_per_imbuement]] Reason for each imbuement.
  Declaring an item costs no Pool.
why: No multiplier is given for Vigor, and the cost is printed under the Secret rather than with the general rule.
