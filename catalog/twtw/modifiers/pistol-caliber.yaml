name: Pistol Caliber
summary: Bought for a handgun's cartridge, with that handgun's penetration and damage.
for: firearms
let:
  pistol: pistol_calibers[0]
when: len(pistol_calibers) > 0
sets:
  caliber: pistol.caliber
  penetration: pistol.penetration
  damage: pistol.damage
  reduced_damage: pistol.reduced_damage
source: Rifles
text: The handgun is the first that the rifle lists under its pistol calibers. See [[rules/calibers]].
