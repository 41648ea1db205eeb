name: Weapon damage
source: Weapons, Weapon Damage
rows:
  - {die: 1, one_die: "1", two_dice: 1+1}
  - {die: d2, one_die: d2+2, two_dice: d2+4}
  - {die: d4, one_die: d4+4, two_dice: d4+8}
  - {die: d6, one_die: d6+6, two_dice: d6+12}
  - {die: d8, one_die: d8+8, two_dice: d8+16}
  - {die: d10, one_die: d10+10, two_dice: d10+20}
  - {die: d12, one_die: d12+12, two_dice: d12+24}
  - {die: d14, one_die: d12+14, two_dice: d12+28}
  - {die: d16, one_die: d12+16, two_dice: d12+32}
