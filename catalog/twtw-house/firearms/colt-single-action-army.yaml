amends: twtw/firearms/colt-single-action-army
ammo: 6
range: 10
penetration: 2
damage: 12
reduced_damage: 6
snap_penalty: 2
snap_ap: 0
normal_ap: 1
aim_ap: 2
cock_ap: 1
size: 5
reliability: 2
adds: {attributes: [cartridge, fan-fire]}
price: $17
weight: 2 lb 5 oz
