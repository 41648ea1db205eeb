name: Pistol Caliber
summary: Bought for a handgun's cartridge, with that handgun's penetration and damage.
for: firearms
let:
  pistol: first(pistol_calibers)
when: count(pistol_calibers) > 0
refuse: it is not sold for any handgun's cartridge
sets:
  caliber: pistol.caliber
  penetration: pistol.penetration
  damage: pistol.damage
  reduced_damage: pistol.reduced_damage
source: Rifles
text: |
  The handgun is the first that the rifle lists under its pistol calibers. See [[rules/calibers]]. That the
  reduced damage changes too is [[rulings/pistol-caliber|our ruling]].
