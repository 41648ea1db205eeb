name: With no opponent, your own margins count
rule: grunt-checks
order: 85
source: Grunt Checks
source_says: |
  A simple action, such as a climb, can have a Grunt check too. Its two rolls are worked through only for a duel,
  where there is another side's margin to compare.
we_do: |
  In a Grunt check with no opponent, each point of margin on the advantage roll is an advantage, and each point
  that the disadvantage roll misses by is a disadvantage. A failed advantage roll costs nothing, and a good
  disadvantage roll gains nothing.
why: That is what a duel gives you against someone whose margins are both 0.
