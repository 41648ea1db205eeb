amends: twtw/firearms/smith-wesson-44-double-action
ammo: 6
range: 10
penetration: 2
damage: 11
reduced_damage: 5
snap_penalty: 1
snap_ap: 0
normal_ap: 1
aim_ap: 2
cock_ap: 1
size: 5
reliability: 3
adds: {attributes: [cartridge, top-break]}
price: $14
weight: 2 lb 6 oz
