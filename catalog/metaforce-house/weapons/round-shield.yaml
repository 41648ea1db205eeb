name: Round Shield
source: House armory
summary: It lets its holder defend, and deals no damage.
size: medium
handedness: one-handed
shield: true
