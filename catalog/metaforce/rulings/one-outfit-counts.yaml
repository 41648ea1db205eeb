name: Only one outfit counts at a time
source: Armour & Outfits
rule: kits
source_says: An outfit is a whole set of clothes. Wearing one over another is not discussed.
we_do: Of the outfits that a character wears and that fit, the one with the most Deflection counts, with its own penalties and enhancements. In a tie, it is the first.
why: If outfits added up, layers would get round the cap on each template.
