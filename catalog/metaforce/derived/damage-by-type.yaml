name: Damage by type
summary: What a hit deals of each type, since armor may guard against only some.
for: weapons
rule: damage
repeats: [damage_notation, damage_types]
each: type in damage_types
let:
  main: list([main_damage] if type == damage[0].type else [])
  roll: join(main + [part.notation for part in further_damage + special_damage if part.type == type], '+')
  rolled: dice(roll)
columns:
  type: {value: type, format: title}
  notation: {title: Damage, value: roll, format: dice}
  min: {title: Least, value: rolled.min}
  max: {title: Most, value: rolled.max}
  mean: {title: Average, value: rolled.mean}
