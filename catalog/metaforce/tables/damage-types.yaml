name: Damage types
source: Weapons, Damage Typing
rows:
  - {type: blunt, group: physical}
  - {type: sharp, group: physical}
  - {type: pierce, group: physical}
  - {type: fire, group: elemental}
  - {type: ice, group: elemental}
  - {type: electric, group: elemental}
  - {type: light, group: exotic}
  - {type: dark, group: exotic}
  - {type: radiation, group: exotic}
  - {type: psychic, group: exotic}
