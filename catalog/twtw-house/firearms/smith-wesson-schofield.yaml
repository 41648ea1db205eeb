amends: twtw/firearms/smith-wesson-schofield
ammo: 6
range: 10
penetration: 2
damage: 11
reduced_damage: 5
snap_penalty: 2
snap_ap: 0
normal_ap: 1
aim_ap: 2
cock_ap: 1
size: 5
reliability: 2
price: $18
weight: 2 lb 8 oz
