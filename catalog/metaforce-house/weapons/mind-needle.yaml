name: Mind Needle
source: House armory
size: medium
handedness: light
damage:
  - {type: psychic, die: d4}
enhancements:
  - {enhancement: damage, rank: 1}
