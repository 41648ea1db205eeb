name: Pools before discounts
summary: What using every item in one scene drains from each Pool. The player chooses which Pools an item's discount spares.
for: kits
rule: imbuements
each: pool in column('pools', 'pool')
let:
  drains: sum(count_of(item) * sum(row.cost for row in item.introduction_cost_by_pool if row.pool == pool) for item in contents)
when: drains
columns:
  pool: {value: pool, format: title}
  cost: {title: Full cost, value: drains}
