name: Thrown Knife
summary: A Bowie knife in flight.
range: 3
penetration: 1
damage: 4
reduced_damage: 2
snap_penalty: 2
snap_ap: 1
aim_ap: 2
size: 3
reliability: 1
attributes: [muscle]
source: House stats
