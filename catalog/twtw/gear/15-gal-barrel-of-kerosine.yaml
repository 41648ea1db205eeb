name: 15 Gal. Barrel of Kerosine
summary: Fuel for lamps and engines, also sold by the gallon or the pint.
category: tools
source: Tools & Utility
incomplete: true
