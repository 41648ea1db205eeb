name: Flintlock Pistol
summary: One loud shot at a few paces.
action: mind
complex: true
firearm: true
shots_per_load: 1
effects:
  - {amplifies: damage, by: 4}
grunt_check: {advantage: kit, disadvantage: social}
source: House equipment
