name: Load or ready
key: reload_ap
summary: The cost of making it ready for the next shot.
for: muscle-weapons
rule: muscle-powered-weapons
unit: AP
when: has(attributes, 'muscle')
value: table('loading').muscle_ap
