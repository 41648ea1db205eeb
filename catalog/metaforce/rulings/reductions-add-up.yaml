name: Damage Reductions add up
source: Armour Enhancements
rule: protection
source_says: Armor can reduce all damage, or particular types. Having both is not discussed.
we_do: Add together every Damage Reduction that covers the type. Resistance counts only once.
why: Each was invested in separately, and the narrower one would otherwise often be worthless.
