name: To cock
summary: What must be spent on cocking before each shot, by its own stats or else its action.
for: firearms
rule: shooting
unit: AP
value: ask('fire', entry=entry).cock_ap
