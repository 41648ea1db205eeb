name: Introduction cost
summary: "The Pool that its first use in a scene costs: after Null-rate and Signature, but before Expert."
for: equipment
rule: imbuements
let:
  null_rate:
    title: Null-rate
    value: has(secrets, 'null-rate')
  is_signature:
    title: Signature, by its owner or an imbuement
    cases:
      - when: has(secrets, 'signature-equipment')
        value: true
        ruling: imbued-signature
      - value: signature
value: ask('introduction-cost', imbuements=len(imbuements), null_rate=null_rate, signature=is_signature).cost
