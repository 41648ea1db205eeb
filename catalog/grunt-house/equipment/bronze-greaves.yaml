name: Bronze Greaves
summary: Shin guards for the line of battle.
action: body
effects:
  - {reduces: damage, by: 1}
source: House equipment
