name: Glaive
source: House armory
size: medium
handedness: two-handed
reach: 5
damage:
  - {type: sharp, die: d8}
