name: Damage roll
summary: What a hit deals at a real table, with every type and enhancement.
for: weapons
rule: damage
format: dice
let:
  main: {title: First type, value: "ask('weapon-die', entry=entry).notation"}
  added: {title: Added damage, value: "[part.notation for part in further_damage + special_damage]"}
value: join([main] + added, '+')
