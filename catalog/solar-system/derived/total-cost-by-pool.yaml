name: Pools before discounts
summary: What using every item in one scene drains from each Pool. The player chooses which Pools an item's discount spares.
for: kits
rule: imbuements
each: pool in column('pools', 'pool')
let:
  drains:
    title: Drained from this Pool
    value: >
      sum(row.cost * count_of(item)
      for item in contents
      for row in item.introduction_cost_by_pool if row.pool == pool)
when: drains > 0
columns:
  pool: {value: pool, format: title}
  cost: {title: Full cost, value: drains}
