name: What damage does this weapon deal?
rule: damage
inputs:
  die: {like: weapon-die.die}
  dice: {like: weapon-die.dice}
  bonus: {like: weapon-die.bonus}
  virtual: {like: weapon-die.virtual}
  added:
    title: Added damage
    choices: column('meta-dice', 'die')
    optional: true
    from:
      weapons:
        cases:
          - when: further_damage or special_damage
            value: join([part.notation for part in further_damage + special_damage], '+')
let:
  main: ask('weapon-die', die=die, dice=dice, bonus=bonus, virtual=virtual).notation
  total:
    cases:
      - when: known(added)
        text: "{main}+{added}"
      - value: main
steps:
  - when: known(added)
    say: With {added} of added damage, a hit deals {total}.
  - when: known(added) and added in column('meta-dice', 'die')
    ruling: meta-dice-roll-alone
notes:
  - for: weapons
    when: shield and not damage
    say: "{name} is a shield, and deals no damage."
answers:
  notation: {title: Damage, value: total, format: dice}
  min: {title: Least, value: dice(total).min}
  max: {title: Most, value: dice(total).max}
  mean: {title: Average, value: dice(total).mean}
