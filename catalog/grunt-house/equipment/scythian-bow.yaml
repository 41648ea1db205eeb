name: Scythian Bow
summary: A short recurved bow of horn and sinew.
action: body
shots_per_load: 20
effects:
  - {amplifies: damage, by: 2}
source: House equipment
