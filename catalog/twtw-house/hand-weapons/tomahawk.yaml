name: Tomahawk
summary: A light axe, balanced for throwing.
penetration: 2
damage: 6
reduced_damage: 3
reliability: 2
ap: 1
size: 4
advantage: 1
attributes: [deadly, throw]
thrown_as: thrown-tomahawk
price: $1
weight: 1 lb 8 oz
source: House stats
