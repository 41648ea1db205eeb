name: Hand to hand
summary: What any hand weapon gains against a foe who has none.
source: Hand Weapons
unarmed_advantage: 1
