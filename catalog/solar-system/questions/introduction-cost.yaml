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
    from:
      equipment:
        cases:
          - when: has(secrets, 'signature-equipment')
            value: true
            say: "{name} is imbued with Signature Equipment, so whoever uses it has that discount."
            ruling: imbued-signature
          - value: entry.signature
  expert:
    title: Result of its Expert check
    choices: sorted(column('results', 'result'))
    optional: true
    from:
      equipment:
        cases:
          # An entry cannot give a roll, but it can say that one is due.
          - when: has(secrets, 'expert')
            value: null
            say: "{name} calls for an Expert check. This is its cost before that result is taken off."
let:
  rates: table('introduction-cost')
  full: imbuements * rates.per_imbuement
  after_null_rate: floor(full / rates.null_rate_divisor) if null_rate else full
  after_signature: max(0, after_null_rate - rates.signature_discount) if signature else after_null_rate
  failed: known(expert) and expert < table('ability-checks').success
  passed: known(expert) and not failed
  cost: max(0, after_signature - expert) if passed else after_signature
  discounts: count([null_rate, signature, passed])
  rolled: {text: "{row('results', result=expert).name} ({expert})"}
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
    say: The Expert check is {rolled}, which leaves {cost}.
notes:
  - for: equipment
    when: imbuements > len(entry.imbuements)
    say: "{name} has {plural(len(entry.imbuements), 'imbuement')}, not {imbuements}."
  - for: equipment
    when: null_rate and not has(secrets, 'null-rate')
    say: "{name} is not Null-rate."
  - for: equipment
    when: has(secrets, 'null-rate') and not null_rate
    say: "{name} is Null-rate, so that discount always applies."
  - for: equipment
    when: has(secrets, 'signature-equipment') and not signature
    say: "{name} is imbued with Signature Equipment, so that discount always applies."
  - for: equipment
    when: known(expert) and not has(secrets, 'expert')
    say: "{name} has no Expert Imbuement, so it calls for no such check."
answers:
  cost: {title: Pool to pay, value: cost}
  quality_lost: {value: rates.expert_quality_lost if failed else 0}
