amends: twtw/firearms/springfield-musket
range: 30
penetration: 3
damage: 16
reduced_damage: 8
snap_penalty: 4
snap_ap: 1
normal_ap: 2
aim_ap: 3
cock_ap: 1
size: 11
reliability: 4
price: $3
weight: 9 lb
