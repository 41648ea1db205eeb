name: Damage by type
summary: What a hit deals of each type, since armor may guard against only some.
for: weapons
each: type in unique(part.type for part in damage + special_damage)
let:
  main: list([main_damage] if type == damage[0].type else [])
  roll: join(main + [part.notation for part in further_damage + special_damage if part.type == type], '+')
columns:
  type: {value: type, format: title}
  notation: {title: Damage, value: roll, format: dice}
  min: {title: Least, value: dice(roll).min}
  max: {title: Most, value: dice(roll).max}
  mean: {title: Average, value: dice(roll).mean}
