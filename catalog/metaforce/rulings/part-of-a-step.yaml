name: Part of a step costs a whole step
source: Armour & Outfits, Armour Type
rule: armor
order: 10
source_says: Reflex is lost for each full step of Deflection. Amounts in between are not mentioned.
we_do: Deflection that falls between two steps costs the Reflex of the higher one. Half points of Reflex are kept, not rounded.
why: Rounding the other way would give Deflection away free, and the light template is priced in halves.
