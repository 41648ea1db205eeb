name: Cartridge
summary: Bullet and powder come as one piece, so it loads quickly and may be speed loaded.
group: shot
classes: [handgun, rifle, shotgun]
excludes: [muzzle-loader, percussion]
source: Shot Attributes
text: |
  Its action may change the cost: see [[rules/loading]].
