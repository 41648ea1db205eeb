name: Discount
summary: Why its introduction cost is less than its Pools add up to.
for: equipment
rule: imbuements
let:
  full:
    title: Cost before discounts
    value: sum(row.cost for row in introduction_cost_by_pool)
  is_null_rate:
    title: Null-rate
    value: has(secrets, 'null-rate')
  is_signature:
    title: Signature, by its owner or an imbuement
    value: signature or has(secrets, 'signature-equipment')
  reasons:
    title: Lowered by
    cases:
      - when: is_null_rate and is_signature
        text: Null-rate and Signature
      - when: is_null_rate
        text: Null-rate
      - when: is_signature
        text: Signature
      - text: a discount
  pools:
    title: Pools that it drains
    value: len(introduction_cost_by_pool)
when: introduction_cost < full
value:
  cases:
    - when: introduction_cost > 0 and pools > 1
      text: From {full} down to {introduction_cost} by {reasons}; you choose which Pools are spared
    - text: From {full} down to {introduction_cost} by {reasons}
