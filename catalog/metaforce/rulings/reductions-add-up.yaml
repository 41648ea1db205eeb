name: Damage Reductions add up
source: Armour Enhancements
rule: protection
order: 20
source_says: Armor can reduce all damage, or particular types. Having both is not discussed.
we_do: Add together every Damage Reduction that covers a type of damage. Resistance to a type counts only once.
why: Each was invested in separately, and the narrower one would otherwise often be worthless.
