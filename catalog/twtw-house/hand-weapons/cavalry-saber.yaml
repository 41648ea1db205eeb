name: Cavalry Saber
summary: A trooper's curved sword.
penetration: 2
damage: 8
reduced_damage: 4
reliability: 2
ap: 1
size: 7
advantage: 3
attributes: [deadly]
price: $7
weight: 2 lb 8 oz
source: House stats
