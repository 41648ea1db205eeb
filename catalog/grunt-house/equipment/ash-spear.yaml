name: Ash Spear
summary: A long thrusting spear.
action: body
effects:
  - {amplifies: damage, by: 3}
source: House equipment
