name: Hunting Bow
summary: A short bow for the saddle or the stalk.
range: 15
penetration: 2
damage: 7
reduced_damage: 3
snap_penalty: 3
snap_ap: 1
aim_ap: 2
size: 9
reliability: 3
attributes: [muscle]
price: $3
weight: 2 lb
source: House stats
