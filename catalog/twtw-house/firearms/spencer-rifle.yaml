amends: twtw/firearms/spencer-rifle
range: 30
penetration: 3
damage: 14
reduced_damage: 7
snap_penalty: 3
snap_ap: 1
normal_ap: 2
aim_ap: 2
cock_ap: 1
size: 10
reliability: 2
adds: {attributes: [cartridge]}
price: $22
weight: 10 lb
