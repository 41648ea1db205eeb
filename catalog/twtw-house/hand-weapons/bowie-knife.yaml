name: Bowie Knife
summary: A heavy fighting knife.
penetration: 1
damage: 5
reduced_damage: 2
reliability: 1
ap: 0
size: 3
advantage: 1
attributes: [deadly, fast, throw]
thrown_as: thrown-knife
price: $2
weight: 1 lb
source: House stats
