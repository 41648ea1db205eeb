name: Imbuements that give a discount still count
source: Equipment, on imbued items
rule: imbuements
source_says: Each imbuement adds to the introduction cost. Nothing exempts Expert, Null-rate or Name.
we_do: Count them like any other, and then apply the discount.
why: The warhorse has four imbuements, one of them Expert, and costs 4 before its Expert check.
