name: Clockmaker's Chest
source: House equipment
summary: Its tools stir in their drawers, and the right one finds the hand.
quality: 4
magical: true
ratings:
  - {value: +2, scope: mending clockwork}
  - {value: +2, scope: opening fine locks}
  - {value: +1, scope: working metal}
  - {value: +1, scope: appraising devices}
imbuements:
  - {secret: tool-mastery, pool: reason}
  - {secret: creation (Clockwork), pool: reason}
  - {secret: expert (Clockwork), pool: reason}
