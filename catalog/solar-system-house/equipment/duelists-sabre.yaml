name: Duelist's Sabre
source: House equipment
quality: 3
ratings:
  - {value: +3, scope: in a formal duel to first blood}
  - {value: +2, scope: against other blades}
  - {value: +1, scope: fighting people}
imbuements:
  - {secret: weapon-mastery, pool: instinct}
  - {secret: expert (Dueling), pool: instinct}
