name: Mace
source: House armory
size: medium
handedness: one-handed
damage:
  - {type: blunt, die: d6}
