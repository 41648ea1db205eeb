name: Creation cost
summary: What making it costs with the Secret of Creation. A magical item also needs the Story Guide's leave.
for: equipment
rule: creation
let:
  costs: ask('creation-cost', entry=entry)
each: pool in costs
columns:
  pool: {value: pool, format: title}
  cost:
    value: costs[pool]
