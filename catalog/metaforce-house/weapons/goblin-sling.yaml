name: Goblin Sling
source: House armory
size: small
handedness: one-handed
range: 30
ammunition: stones
damage:
  - {type: blunt, die: d4}
