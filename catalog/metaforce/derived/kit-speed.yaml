name: Speed
key: speed
summary: How far a wearer of ordinary speed moves in the outfit that is worn and fits.
for: kits
rule: kits
unit: ft
steps:
  - ruling: base-speed
value: counted[0].speed if counted else table('armor-templates').base_speed
