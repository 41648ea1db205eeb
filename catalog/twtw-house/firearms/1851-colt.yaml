amends: twtw/firearms/1851-colt
ammo: 6
range: 10
penetration: 1
damage: 8
reduced_damage: 4
snap_penalty: 1
snap_ap: 0
normal_ap: 1
aim_ap: 2
cock_ap: 1
size: 5
reliability: 4
adds: {attributes: [single-action, fan-fire]}
price: $8
weight: 2 lb 9 oz
