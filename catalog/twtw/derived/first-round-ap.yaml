name: To load the first round
summary: The cost of one round in an empty gun, with any cost to start.
for: attributes
rule: loading
unit: AP
value: ask('reload', action=entry, rounds=1).ap
