amends: twtw/firearms/walker-colt
ammo: 6
range: 12
penetration: 3
damage: 14
reduced_damage: 7
snap_penalty: 3
snap_ap: 0
normal_ap: 1
aim_ap: 2
cock_ap: 1
size: 7
reliability: 7
attributes: [percussion, single-action, accurate (1), lethal]
price: $35
weight: 4 lb 8 oz
