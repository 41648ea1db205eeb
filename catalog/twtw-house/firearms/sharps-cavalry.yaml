amends: twtw/firearms/sharps-cavalry
ammo: 1
range: 35
penetration: 4
damage: 16
reduced_damage: 8
snap_penalty: 2
snap_ap: 1
normal_ap: 2
aim_ap: 2
cock_ap: 1
size: 8
reliability: 2
adds: {attributes: [breech-load]}
price: $28
weight: 8 lb
