name: Cartridge
summary: >
  Bullet and powder come as one piece. Most such guns load for [[= table('loading').cartridge_ap]] AP a round,
  and may be speed loaded.
group: shot
classes: [handgun, rifle, shotgun]
excludes: [muzzle-loader, percussion]
source: Shot Attributes
text: |
  Its action may change the cost: see [[rules/loading]].
  What it cannot go with is [[rulings/attribute-combinations|our ruling]].
