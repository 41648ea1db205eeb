name: Longbow
source: House armory
size: medium
handedness: two-handed
range: 60
ammunition: arrows
damage:
  - {type: pierce, die: d8}
