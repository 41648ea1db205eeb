name: Farmer's Fowler
summary: An old double-barreled muzzle loader from over the mantel.
class: shotgun
ammo: 2
range: 10
penetration: 2
damage: 16
reduced_damage: 8
snap_penalty: 3
snap_ap: 1
normal_ap: 2
aim_ap: 2
cock_ap: 1
size: 11
reliability: 5
attributes: [muzzle-loader, 2x, scatter]
price: $6
weight: 8 lb
source: House stats
