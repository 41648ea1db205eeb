name: Speed starts from 30 feet
source: Armour & Outfits, Armour Type
rule: armor
source_says: Medium armor is 0.8× (25 ft) and heavy armor 0.6× (20 ft). No base speed is given.
we_do: Multiply a base of 30 ft, and round to the nearest 5.
why: That gives both printed speeds, from 24 and 18, and keeps movement in whole squares.
