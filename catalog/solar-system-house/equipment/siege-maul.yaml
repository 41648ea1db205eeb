name: Siege Maul
source: House equipment
quality: 2
ratings:
  - {value: +2, scope: breaking down doors}
  - {value: +1, scope: fighting people}
imbuements:
  - {secret: knockback, pool: vigor}
  - {secret: shattering (Brawling), pool: vigor}
