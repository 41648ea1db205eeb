name: Morningstar
source: House armory
size: medium
handedness: one-handed
damage:
  - {type: blunt, die: d4}
  - {type: pierce, die: 1}
