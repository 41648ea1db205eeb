name: Flaming Sword
source: House armory
size: medium
handedness: one-handed
damage:
  - {type: sharp, die: d6}
enhancements:
  - {enhancement: damage, by: 1}
  - {enhancement: added-damage-type, rank: 1, types: [fire]}
