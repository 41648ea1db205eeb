amends: twtw/firearms/springfield-trapdoor
ammo: 1
range: 40
penetration: 4
damage: 16
reduced_damage: 8
snap_penalty: 4
snap_ap: 1
normal_ap: 2
aim_ap: 3
cock_ap: 2
size: 11
reliability: 3
price: $9
weight: 9 lb
