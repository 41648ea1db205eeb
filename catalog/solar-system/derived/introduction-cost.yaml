name: Introduction cost
summary: "The Pool that its first use in a scene costs: after Null-rate, and Signature if it is marked so, but before Expert."
for: equipment
rule: imbuements
let:
  null_rate: has(secrets, 'null-rate')
value: ask('introduction-cost', imbuements=len(imbuements), null_rate=null_rate, signature=signature).cost
