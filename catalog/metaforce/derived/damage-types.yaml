name: Damage types
summary: Every type that it deals, those from enhancements included.
for: weapons
rule: damage
each: type in unique(part.type for part in damage + special_damage)
value: type
format: title
