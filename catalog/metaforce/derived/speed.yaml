name: Speed
summary: How far a wearer of ordinary speed moves in it.
for: armor
rule: armor
unit: ft
value: ask('armor-speed', template=template).speed
