name: Salamander Coat
source: House armory
summary: A scaled coat that shrugs off flame.
size: medium
template: light
deflection: 4
enhancements:
  - {enhancement: resistance, types: [fire]}
  - {enhancement: passive-effect, rank: 1, effect: helps the wearer endure heat}
