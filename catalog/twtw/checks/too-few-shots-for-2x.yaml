name: A gun that holds a single shot has 2x, which fires two barrels at once
for: firearms
when: has(attributes, '2x') and ammo == 1
at: ammo
also: [attributes]
message: 2x fires both barrels, but this gun holds only one shot
help: raise `ammo`, or remove `2x`
fails:
  name: Bird Gun
  class: shotgun
  ammo: 1
  attributes: [cartridge, 2x]
  incomplete: true
passes:
  name: Bird Gun
  class: shotgun
  ammo: 2
  attributes: [cartridge, 2x]
  incomplete: true
