name: The order of discounts
source: Equipment, on imbued items
rule: imbuements
order: 40
source_says: Null-rate, Signature Equipment and Expert each lower the cost. No order is given, nor which Pools are spared.
we_do: |
  Lower an introduction cost by Null-rate, then Signature, then Expert, stopping at 0. The player chooses which
  Pools are spared.
why: That goes from what is always true of the item, to who holds it, to what happens in this scene.
