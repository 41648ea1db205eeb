name: Brass Knuckles
summary: A fistful of metal that fits a pocket.
penetration: 0
impact_value: 1
damage: 2
reduced_damage: 1
reliability: 1
ap: 0
size: 2
advantage: 0
attributes: [impact, fistload, fast]
price: 50¢
weight: 8 oz
source: House stats
