name: Speed starts from 30 feet
source: Armour & Outfits, Armour Type
rule: armor
order: 40
source_says: Medium armor is 0.8× (25 ft) and heavy armor 0.6× (20 ft). No base speed is given.
we_do: >
  Speed in armor is the template's multiplier times [[= table('armor-templates').base_speed]] ft, rounded to
  the nearest [[= table('armor-templates').speed_rounding]] ft.
why: That gives both printed speeds, from 24 and 18, and keeps movement in whole squares.
