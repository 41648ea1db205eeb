name: Revolver
source: House armory
size: medium
handedness: one-handed
range: 30
ammunition: cartridges
matching_size: true
damage:
  - {type: pierce, die: d6}
