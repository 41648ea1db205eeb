name: Range
also_called: [distance, long range, range penalty]
summary: Each increment past the first makes the attack roll a step worse, from Advantage down to a roll of 1. Past [[= table('range-increments').rows[-2].increments]] increments it is too far.
source: Weapons, Range Increments
order: 30
text: |
  A ranged weapon lists one distance, its **increment**, in whole squares of
  [[= table('range-increments').square]] ft. Up to that far it shoots with no penalty. Beyond it, count how
  many increments away the target is, find the band, and read what becomes of the roll that you would
  otherwise have made: one with [[rules/terms|Advantage]], a normal one, or one with Disadvantage.
  **Roll 1** means that the attack counts as having rolled a 1.

  ![[tables/range-increments]]

  Each ranged weapon's page has its own bands, in feet and in squares.
