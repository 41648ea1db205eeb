amends: twtw/firearms/winchester-model-1873
ammo: 15
range: 30
penetration: 3
damage: 14
reduced_damage: 7
snap_penalty: 3
snap_ap: 1
normal_ap: 2
aim_ap: 2
cock_ap: 1
size: 9
reliability: 2
price: $20
weight: 9 lb
