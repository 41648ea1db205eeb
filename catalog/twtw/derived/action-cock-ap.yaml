name: To cock
key: cock_ap
summary: The cost of cocking, for a weapon that has none of its own.
for: attributes
rule: shooting
unit: AP
value: row('firing', action=entry).cock_ap
