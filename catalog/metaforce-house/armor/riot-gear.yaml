name: Riot Gear
source: House armory
size: medium
template: medium
deflection: 8
enhancements:
  - {enhancement: damage-reduction, by: 2, types: [blunt]}
  - {enhancement: shield-bonus, by: 1}
