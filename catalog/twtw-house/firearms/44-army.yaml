amends: twtw/firearms/44-army
ammo: 6
range: 10
penetration: 2
damage: 10
reduced_damage: 5
snap_penalty: 2
snap_ap: 0
normal_ap: 1
aim_ap: 2
cock_ap: 1
size: 5
reliability: 4
adds: {attributes: [fan-fire]}
price: $10
weight: 2 lb 11 oz
