name: Hammerless Double
summary: A sportsman's new gun, ready as soon as it is closed.
class: shotgun
ammo: 2
range: 12
penetration: 2
damage: 16
reduced_damage: 8
snap_penalty: 3
snap_ap: 1
normal_ap: 2
aim_ap: 2
size: 10
reliability: 2
attributes: [cartridge, breech-load, hammerless, 2x, scatter]
year: 1883
price: $40
weight: 7 lb 8 oz
source: House stats
