name: Axe Handle
summary: A yard of hickory.
penetration: 0
impact_value: 2
damage: 4
reduced_damage: 2
reliability: 2
ap: 1
size: 7
advantage: 2
attributes: [impact]
price: 15¢
weight: 2 lb
source: House stats
