name: In a pistol caliber
summary: The stats that replace its own when it is bought for a handgun's cartridge.
for: firearms
rule: calibers
each: pistol in pistol_calibers
when: known(pistol.penetration) and known(pistol.damage) and known(pistol.reduced_damage)
columns:
  pistol: {title: Cartridge of, value: pistol.name}
  penetration: {value: pistol.penetration}
  damage: {value: pistol.damage}
  reduced_damage: {value: pistol.reduced_damage}
