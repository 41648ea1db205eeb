name: Sawed-Off Coach Gun
summary: A coach gun with its barrels cut and its stock removed.
based_on: coach-gun
range: 4
snap_penalty: 1
size: 5
attributes: [cartridge, breech-load, 2x, scatter, inaccurate, pain]
weight: 4 lb 8 oz
source: House stats
