name: What does it cost to bring this item into a scene?
rule: imbuements
inputs:
  imbuements:
    type: integer
    minimum: 0
    maximum: max(column('results', 'result'))
    from: {equipment: len(imbuements)}
  null_rate:
    title: One is Null-rate
    type: boolean
    default: false
    from:
      equipment: has(secrets, 'null-rate')
  signature:
    title: It is the user's Signature Equipment
    type: boolean
    default: false
    from: {equipment: entry.signature}
  expert:
    title: Result of its Expert check
    choices: sorted(column('results', 'result'))
    optional: true
    from: {equipment: expert_check}
let:
  rates: table('introduction-cost')
  full: imbuements * rates.per_imbuement
  after_null_rate: full // rates.null_rate_divisor if null_rate else full
  after_signature: max(0, after_null_rate - rates.signature_discount) if signature else after_null_rate
  failed: known(expert) and expert < table('ability-checks').success
  passed: known(expert) and not failed
  cost: max(0, after_signature - expert) if passed else after_signature
  discounts: sum([null_rate, signature, default(expert, 0) > 0])
steps:
  - say: With {plural(imbuements, 'imbuement')}, the cost is {full}.
  - when: null_rate or known(expert)
    ruling: discounts-count-as-imbuements
  - when: discounts > 1
    ruling: order-of-discounts
  - when: null_rate
    say: "Null-rate divides it by {rates.null_rate_divisor}, rounding down: {after_null_rate}."
  - when: signature
    say: Signature Equipment takes off {rates.signature_discount}, leaving {after_signature}.
  - when: failed
    say: "The Expert check fails: no discount, and the item loses {rates.expert_quality_lost} quality."
    ruling: failed-expert-check
  - when: passed
    say: The Expert check is {ask('result-name', result=expert).words}, which leaves {cost}.
notes:
  - for: equipment
    when: imbuements > len(entry.imbuements)
    say: "{name} has {plural(len(entry.imbuements), 'imbuement')}, not {imbuements}."
  - for: equipment
    when: null_rate != has(secrets, 'null-rate')
    say: "{name} is {'not Null-rate' if null_rate else 'Null-rate, so that discount always applies'}."
  - for: equipment
    when: known(expert) and not has(secrets, 'expert')
    say: "{name} has no Expert Imbuement, so it calls for no such check."
answers:
  cost: {title: Pool to pay, value: cost}
  quality_lost: {value: rates.expert_quality_lost if failed else 0}
