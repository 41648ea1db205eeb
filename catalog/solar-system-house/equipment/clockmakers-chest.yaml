name: Clockmaker's Chest
source: House equipment
quality: 4
ratings:
  - {value: +2, scope: mending clockwork}
  - {value: +2, scope: opening fine locks}
  - {value: +1, scope: working metal}
  - {value: +1, scope: appraising devices}
imbuements:
  - {secret: tool-mastery, pool: reason}
  - {secret: creation (Clockwork), pool: reason}
  - {secret: expert (Clockwork), pool: reason}
