name: Ability checks
also_called: [roll, Fudge dice, bonus dice, penalty dice]
summary: >-
  Add [[= table('ability-checks').dice]] Fudge dice to your Ability. With bonus dice keep the best
  [[= table('ability-checks').dice]], and with penalty dice the worst.
source: Solar System, the core game
order: 20
text: |
  Roll [[= table('ability-checks').dice]] Fudge dice, whose faces are minus, blank and plus, and add them to your
  [[rules/terms|Ability]]. The total is your [[tables/results|result]]. It is never less than a Failure, and
  [[= table('ability-checks').success]] or more succeeds.

  ![[tables/ability-checks]]

  **Bonus** and **penalty** dice cancel each other. Roll any that remain along with the rest, and count
  only [[= table('ability-checks').dice]] dice: the best ones with a bonus, or the worst with a penalty.
