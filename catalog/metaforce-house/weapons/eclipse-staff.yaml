name: Eclipse Staff
source: House armory
size: medium
handedness: two-handed
damage:
  - {type: light, die: d4, dice: 2}
  - {type: dark, die: d2}
