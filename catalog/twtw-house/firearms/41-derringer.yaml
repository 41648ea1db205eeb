amends: twtw/firearms/41-derringer
ammo: 2
range: 3
penetration: 1
damage: 6
reduced_damage: 3
snap_penalty: 1
snap_ap: 0
normal_ap: 1
aim_ap: 2
cock_ap: 1
size: 2
reliability: 3
adds: {attributes: [inaccurate, fistload]}
price: $5
weight: 11 oz
