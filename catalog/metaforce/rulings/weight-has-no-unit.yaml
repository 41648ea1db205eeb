name: Weight has no unit
source: Armour & Outfits, Armour Type
rule: armor
source_says: Each template has a typical weight, a bare number. Bulk grows with the wearer's size, by no stated amount.
we_do: Give the template's number for every size, with no unit.
why: Any unit or formula would be our invention.
