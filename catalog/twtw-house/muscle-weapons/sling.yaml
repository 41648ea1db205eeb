name: Sling
summary: A leather pouch on two cords.
range: 10
penetration: 0
damage: 4
reduced_damage: 2
snap_penalty: 3
snap_ap: 1
aim_ap: 2
size: 2
reliability: 2
attributes: [muscle, pain]
price: 10¢
weight: 2 oz
source: House stats
