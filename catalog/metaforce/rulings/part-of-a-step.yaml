name: Part of a step costs a whole step
source: Armour & Outfits, Armour Type
rule: armor
source_says: Reflex is lost for each full step of Deflection. Amounts in between are not mentioned.
we_do: A step that is begun is paid in full. Half points of Reflex are kept, not rounded.
why: Rounding the other way would give Deflection away free, and the light template is priced in halves.
