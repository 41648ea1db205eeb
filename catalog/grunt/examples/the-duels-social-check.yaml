name: The duel's Social check
rule: grunt-checks
order: 100
question: contest
inputs: {ability: 3, roll: 3, other_ability: 4, other_roll: 3}
expect: {winner: second, rerolls: 1}
source: Grunt Checks
text: |
  The duelists both roll 3, Koragus against Social 3 and Dioxippus against 4. The GM may have one of Koragus's successes
  rolled again.
