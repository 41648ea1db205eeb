name: Ability checks
source: Solar System, the core game
dice: 3
highest_ability: 4
success: 1
rows:
  - {face: minus, value: -1}
  - {face: blank, value: 0}
  - {face: plus, value: +1}
