name: Dagger
source: House armory
size: medium
handedness: light
damage:
  - {type: pierce, die: d4}
