name: Thrown Tomahawk
summary: A tomahawk in flight.
range: 4
penetration: 2
damage: 6
reduced_damage: 3
snap_penalty: 2
snap_ap: 1
aim_ap: 2
size: 4
reliability: 2
attributes: [muscle]
source: House stats
