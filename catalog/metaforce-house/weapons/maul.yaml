name: Maul
source: House armory
size: medium
handedness: heavy
damage:
  - {type: blunt, die: d12}
