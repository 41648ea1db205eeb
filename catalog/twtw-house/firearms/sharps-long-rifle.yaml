amends: twtw/firearms/sharps-long-rifle
ammo: 1
range: 60
penetration: 5
damage: 20
reduced_damage: 10
snap_penalty: 4
snap_ap: 1
normal_ap: 2
aim_ap: 3
cock_ap: 1
size: 11
reliability: 2
attributes: [cartridge, breech-load, accurate (2), lethal]
load_ap: 3
price: $45
weight: 12 lb
