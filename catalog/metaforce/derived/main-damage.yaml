name: What its first type of damage deals
for: weapons
hidden: true
value: ask('weapon-die', die=damage[0].die, dice=default(damage[0].dice, 1), bonus=damage_bonus).notation
