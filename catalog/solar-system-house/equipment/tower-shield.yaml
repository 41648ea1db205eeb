name: Tower Shield
source: House equipment
quality: 3
ratings:
  - {value: +3, scope: holding a doorway against arrows}
  - {value: +2, scope: against missiles}
  - {value: +1, scope: fending off blows}
imbuements:
  - {secret: armor-mastery, pool: vigor}
