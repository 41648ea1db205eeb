name: Damage roll
summary: What a hit deals at a real table, with every type and enhancement.
for: weapons
rule: damage
format: dice
value: join([main_damage] + [part.notation for part in further_damage + special_damage], '+')
