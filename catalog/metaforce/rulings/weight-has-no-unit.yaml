name: Weight has no unit
source: Armour & Outfits, Armour Type
rule: armor
order: 50
source_says: Each template has a typical weight, a bare number. Bulk grows with the wearer's size, by no stated amount.
we_do: An outfit's weight is its template's bare number, with no unit, and is the same at every size.
why: Any unit or formula would be our invention.
