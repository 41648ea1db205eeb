name: Speed
key: speed
summary: How far a wearer of ordinary speed moves in the outfit that is worn and fits.
for: kits
rule: kits
unit: ft
steps:
  - ruling: base-speed
value:
  cases:
    - when: counted
      value: first(counted).speed
    - value: table('armor-templates').base_speed
