name: Discount
summary: Why its introduction cost is less than its Pools add up to.
for: equipment
rule: imbuements
let:
  full: sum(row.cost for row in introduction_cost_by_pool)
  null_rate: (['Null-rate'] if has(secrets, 'null-rate') else [])
  reasons: join(null_rate + (['Signature'] if signature else []), ' and ')
  choice: ('; you choose which Pools are spared' if introduction_cost and len(introduction_cost_by_pool) > 1 else '')
when: introduction_cost < full
value: join(['From', full, 'down to', introduction_cost, 'by', reasons], ' ') + choice
