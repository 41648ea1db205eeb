name: Imbuements that give a discount still count
source: Equipment, on imbued items
rule: imbuements
order: 30
source_says: Each imbuement adds to the introduction cost. Nothing exempts Expert, Null-rate or Name.
we_do: |
  Expert, Null-rate and Name each add to an item's introduction cost, as any imbuement does. Discounts come off
  that total.
why: The warhorse has four imbuements, one of them Expert, and costs 4 before its Expert check.
