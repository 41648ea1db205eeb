amends: twtw/firearms/colt-lightning
ammo: 6
range: 8
penetration: 2
damage: 9
reduced_damage: 4
snap_penalty: 1
snap_ap: 0
normal_ap: 1
aim_ap: 2
cock_ap: 1
size: 4
reliability: 4
adds: {attributes: [cartridge, fixed-cylinder]}
price: $16
weight: 2 lb 4 oz
