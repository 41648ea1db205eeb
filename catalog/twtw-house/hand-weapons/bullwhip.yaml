name: Bullwhip
summary: Braided rawhide that hurts more than it harms.
penetration: 0
impact_value: 0
damage: 2
reduced_damage: 1
reliability: 3
ap: 2
size: 6
advantage: 3
attributes: [impact, pain]
price: $1.75
weight: 2 lb
source: House stats
