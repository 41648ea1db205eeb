name: Scythian Bow
summary: A short recurved bow of horn and sinew.
action: body
effects:
  - {amplifies: damage, by: 2}
source: House equipment
