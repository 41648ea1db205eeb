name: How much damage does a hit deal on a P, A or D result?
rule: hits
inputs:
  result:
    choices: column('hits', 'result')
    examples: [unarmored]
  damage:
    type: integer
    minimum: 0
    from: {firearms: damage, muscle-weapons: own_damage, hand-weapons: own_damage}
  reduced_damage:
    type: integer
    minimum: 0
    maximum: damage
    from: {firearms: reduced_damage, muscle-weapons: reduced_damage, hand-weapons: reduced_damage}
  both_barrels: {title: Fires both barrels, type: boolean, default: false}
  has_2x:
    title: Has the 2x attribute
    type: boolean
    default: true
    from: {firearms: has_2x, muscle-weapons: has_2x, hand-weapons: has_2x}
let:
  hit: row('hits', result=result)
  first: damage if hit.deals == 'full' else reduced_damage if hit.deals == 'reduced' else 0
  second: damage if hit.second_barrel == 'full' else reduced_damage if hit.second_barrel == 'reduced' else 0
  extra: second if both_barrels else 0
  called: ('A hit on an unarmored target' if result == 'unarmored' else 'A result of ' + result)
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
    when: both_barrels and not entry.has_2x
    say: The {name} cannot fire two barrels at once.
  - for: [firearms, muscle-weapons, hand-weapons]
    when: has_2x != entry.has_2x
    say: The {name} {'does not have' if has_2x else 'has'} the 2x attribute.
