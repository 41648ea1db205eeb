name: Introduction cost
summary: "The Pool that its first use in a scene costs: after Null-rate, but before Signature and Expert."
for: equipment
rule: imbuements
value: ask('introduction-cost', imbuements=len(imbuements), null_rate=has(secrets, 'null-rate')).cost
