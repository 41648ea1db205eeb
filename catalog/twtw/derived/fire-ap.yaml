name: To fire
summary: The cost of a normal shot once it is cocked or ready, by its own stats or else its action.
for: [firearms, muscle-weapons]
rule: shooting
unit: AP
value: ask('fire', entry=entry).fire_ap
