name: Pools before discounts
summary: What its imbuements drain from each Pool, before any discount. The player chooses which Pools a discount spares.
for: equipment
rule: imbuements
each: pool in column('pools', 'pool')
let:
  drains:
    title: Imbuements that drain it
    value: count(imbuement.pool == pool for imbuement in imbuements)
when: drains > 0
columns:
  pool: {value: pool, format: title}
  cost:
    title: Full cost
    value: ask('introduction-cost', imbuements=drains).cost
