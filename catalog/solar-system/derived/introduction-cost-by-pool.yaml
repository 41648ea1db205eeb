name: Pools drained
summary: Its introduction cost by Pool, before any discount. The player chooses which Pools one spares.
for: equipment
rule: imbuements
each: pool in column('pools', 'pool')
let:
  drains: sum(1 for imbuement in imbuements if imbuement.pool == pool)
when: drains
columns:
  pool: {value: pool, format: title}
  cost:
    value: ask('introduction-cost', imbuements=drains).cost
