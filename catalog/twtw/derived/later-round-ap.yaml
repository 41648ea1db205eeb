name: To load each later round
summary: The cost of each round after the first.
for: attributes
rule: loading
unit: AP
value: ask('reload', action=entry, rounds=2).ap - first_round_ap
