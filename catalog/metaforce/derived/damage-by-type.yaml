name: Damage by type
summary: What a hit deals of each type, since armor may guard against only some.
for: weapons
rule: damage
repeats: [damage_notation, damage_types]
each: type in damage_types
let:
  main:
    title: Main damage
    cases:
      - when: type == first(damage).type
        value: "[ask('weapon-die', entry=entry).notation]"
      - value: "[]"
  added:
    title: Added damage
    value: "[part.notation for part in further_damage + special_damage if part.type == type]"
  roll: join(main + added, '+')
  rolled: dice(roll)
columns:
  type: {value: type, format: title}
  notation: {title: Damage, value: roll, format: dice}
  min: {title: Least, value: rolled.min}
  max: {title: Most, value: rolled.max}
  mean: {title: Average, value: rolled.mean}
