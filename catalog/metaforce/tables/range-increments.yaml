name: Range increments
summary: Each band reaches up to its multiple of the weapon's increment, but the last takes in everything past the one before.
source: Weapons, Range Increments
square: 5
rows:
  - {band: close, increments: 1, advantage: advantage, normal: normal, disadvantage: disadvantage}
  - {band: medium, increments: 2, advantage: normal, normal: disadvantage, disadvantage: roll-1}
  - {band: far, increments: 3, advantage: disadvantage, normal: roll-1, disadvantage: roll-1}
  - {band: too-far, increments: 4, advantage: roll-1, normal: roll-1, disadvantage: roll-1}
