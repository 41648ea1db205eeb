name: Throwing Knife
source: House armory
size: medium
handedness: light
range: 20
damage:
  - {type: pierce, die: d2}
