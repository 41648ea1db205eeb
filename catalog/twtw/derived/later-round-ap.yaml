name: To load each later round
summary: The cost of each round after the first.
for: attributes
rule: loading
unit: AP
let:
  two_rounds:
    title: To load two rounds
    value: ask('reload', action=entry, rounds=2).ap
    unit: AP
value: two_rounds - first_round_ap
