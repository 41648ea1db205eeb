name: What damage does this weapon deal?
rule: damage
inputs:
  die:
    title: Weapon die
    choices: column('weapon-damage', 'die')
    from:
      weapons: damage[0].die
  dice:
    title: Number of dice
    type: integer
    minimum: 1
    default: 1
    from:
      weapons: default(damage[0].dice, 1)
  bonus: {title: Damage bonus, type: integer, minimum: 0, default: 0, from: {weapons: damage_bonus}}
  virtual: {title: On a virtual tabletop, type: boolean, default: false}
  added:
    title: Added damage
    choices: column('meta-dice', 'die')
    optional: true
    from:
      weapons: join([part.notation for part in further_damage + special_damage], '+') or null
let:
  main: ask('weapon-die', die=die, dice=dice, bonus=bonus, virtual=virtual).notation
  total: main + '+' + added if known(added) else main
steps:
  - when: known(added)
    say: With {added} of added damage, a hit deals {total}.
  - when: known(added) and added in column('meta-dice', 'die')
    ruling: meta-dice-roll-alone
notes:
  - for: weapons
    when: not damage
    say: "{name} is a shield, and deals no damage."
answers:
  notation: {title: Damage, value: total, format: dice}
  min: {title: Least, value: dice(total).min}
  max: {title: Most, value: dice(total).max}
  mean: {title: Average, value: dice(total).mean}
