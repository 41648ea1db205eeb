name: To fire
summary: The cost of a normal shot once it is cocked or ready, by its own stats or else its action.
for: [firearms, muscle-weapons]
unit: AP
value: ask('fire', entry=entry).fire_ap
