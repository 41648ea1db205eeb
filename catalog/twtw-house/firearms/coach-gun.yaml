name: Coach Gun
summary: The stage guard's short double barrel.
class: shotgun
ammo: 2
range: 8
penetration: 2
damage: 16
reduced_damage: 8
snap_penalty: 2
snap_ap: 1
normal_ap: 2
aim_ap: 2
cock_ap: 1
size: 8
reliability: 2
attributes: [cartridge, breech-load, 2x, scatter]
price: $18
weight: 7 lb
source: House stats
