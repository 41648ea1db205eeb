name: The duel's Kit check
rule: grunt-checks
order: 90
question: contest
inputs: {ability: 5, roll: 4, other_ability: 6, other_roll: 2}
expect: {winner: second, rerolls: 3}
source: Grunt Checks
text: |
  Koragus rolls 4 against Kit 5, for a margin of 1. Dioxippus rolls 2 against Kit 6, for 4. Dioxippus has
  three advantages.
