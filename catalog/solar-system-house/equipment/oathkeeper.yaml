name: Oathkeeper
source: House equipment
summary: The spear of a fallen dynasty, known in every hall.
quality: 7
magical: true
ratings:
  - {value: +3, scope: against one who broke an oath sworn on it}
  - {value: +2, scope: against riders}
  - {value: +2, scope: rallying the old dynasty's followers}
  - {value: +1, scope: fighting people}
  - {value: +1, scope: hunting}
  - {value: +1, scope: commanding}
imbuements:
  - {secret: name, pool: reason}
  - {secret: mighty-blow, pool: vigor}
  - {secret: equipment-mastery, pool: vigor}
  - {secret: overflow-control, pool: instinct}
