name: How much damage does a hit deal on a P, A or D result?
rule: hits
inputs:
  result:
    choices: column('hits', 'result')
    examples: [unarmored]
  damage:
    type: integer
    minimum: 0
    from:
      firearms: damage
      muscle-weapons, hand-weapons: own_damage
  reduced_damage:
    type: integer
    minimum: 0
    maximum: damage
    from:
      firearms, muscle-weapons, hand-weapons: reduced_damage
  both_barrels: {title: Fires both barrels, type: boolean, default: false}
  has_2x:
    title: Has the 2x attribute
    type: boolean
    default: true
    from:
      firearms, muscle-weapons: has(attributes, '2x')
      hand-weapons: false
let:
  hit: row('hits', result=result)
  first:
    cases:
      - when: hit.deals == 'full'
        value: damage
      - when: hit.deals == 'reduced'
        value: reduced_damage
      - value: 0
  second:
    cases:
      - when: hit.second_barrel == 'full'
        value: damage
      - when: hit.second_barrel == 'reduced'
        value: reduced_damage
      - value: 0
  extra: second if both_barrels else 0
  called:
    cases:
      - when: result == 'unarmored'
        text: A hit on an unarmored target
      - text: A result of {result}
steps:
  - when: both_barrels and not has_2x
    refuse: only a weapon with 2x can fire both barrels; leave out `both_barrels`
  - when: hit.deals == 'none'
    say: "{called} deals nothing."
    ruling: d-result
  - when: hit.deals != 'none'
    say: "{called} deals the {hit.deals} damage, {first}."
    ruling: fixed-damage
  - when: extra
    say: The second barrel adds {extra}, for {first + extra}.
  - when: extra and result == 'unarmored'
    ruling: d-result
answers:
  damage: {title: Damage dealt, value: first + extra}
notes:
  - for: [firearms, muscle-weapons, hand-weapons]
    when: both_barrels and not has(attributes, '2x')
    say: The {name} cannot fire two barrels at once.
  - for: [firearms, muscle-weapons, hand-weapons]
    when: has_2x and not has(attributes, '2x')
    say: The {name} does not have the 2x attribute.
  - for: [firearms, muscle-weapons, hand-weapons]
    when: not has_2x and has(attributes, '2x')
    say: The {name} has the 2x attribute.
