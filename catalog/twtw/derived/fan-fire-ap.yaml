name: Each fanned shot
summary: The cost of a shot while fanning.
for: firearms
rule: shooting
unit: AP
when: has(attributes, 'fan-fire')
value: row('firing', action='fan-fire').fire_ap
