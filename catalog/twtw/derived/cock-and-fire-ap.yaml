name: Cock and fire
summary: The cost of one normal shot from an uncocked gun.
for: firearms
rule: shooting
unit: AP
value: ask('fire', entry=entry).ap
