name: Sacrificial Knife
summary: Kept for the offering before battle.
action: spirit
effects:
  - {amplifies: sacrifice, by: 2}
grunt_check: {advantage: knit, disadvantage: stamina}
source: House equipment
