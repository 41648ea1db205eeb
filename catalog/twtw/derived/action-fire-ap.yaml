name: To fire
key: fire_ap
summary: The cost of a shot, for a weapon that has none of its own.
for: attributes
rule: shooting
unit: AP
value: row('firing', action=entry).fire_ap
