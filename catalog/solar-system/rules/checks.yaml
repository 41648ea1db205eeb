name: Ability checks
also_called: [roll, Fudge dice, bonus dice, penalty dice]
summary: Add Fudge dice to your Ability. With bonus dice keep the best of them, and with penalty dice the worst.
source: Solar System, the core game
order: 20
text: |
  Roll the Fudge dice and add them to your Ability. The total is your [[tables/results|result]], and it is
  never less than a Failure.

  ![[tables/ability-checks]]

  **Bonus** and **penalty** dice cancel each other. Roll any that remain along with the rest, and count
  the usual number of dice: the best ones with a bonus, or the worst with a penalty.
