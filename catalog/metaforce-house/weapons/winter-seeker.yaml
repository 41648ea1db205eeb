name: Winter Seeker
source: House armory
based_on: longbow
summary: A longbow whose frosted arrows bend toward their mark.
enhancements:
  - {enhancement: homing, rank: 1}
  - {enhancement: added-damage-type, rank: 2, types: [ice]}
