name: Damage types
summary: Every type that it deals, those from enhancements included.
for: weapons
rule: damage
each: type in unique([line.type for line in damage] + [part.type for part in special_damage])
value: type
format: title
