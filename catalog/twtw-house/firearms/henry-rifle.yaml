amends: twtw/firearms/henry-rifle
range: 25
penetration: 2
damage: 12
reduced_damage: 6
snap_penalty: 3
snap_ap: 1
normal_ap: 2
aim_ap: 2
cock_ap: 1
size: 9
reliability: 3
attributes: [cartridge, lever-action]
price: $30
weight: 9 lb 4 oz
