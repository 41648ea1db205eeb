name: Clothing has no Deflection of its own
source: Armour & Outfits, Armour Type
rule: armor
order: 20
source_says: Clothing's maximum Deflection is "None".
we_do: Clothing's maximum of "None" means no Deflection, rather than no limit. An enhancement can still add some.
why: The prose ranks clothing lowest in protection.
