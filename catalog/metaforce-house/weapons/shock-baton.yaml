name: Shock Baton
source: House armory
size: medium
handedness: one-handed
damage:
  - {type: blunt, die: d4}
  - {type: electric, die: d2}
