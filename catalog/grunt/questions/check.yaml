name: Does a check succeed, and by how much?
rule: checks
inputs:
  die: {like: shared-inputs.die}
  ability: {like: shared-inputs.ability}
  roll:
    type: integer
    minimum: 1
    maximum: dice(die).max
let:
  rolled: ask('roll', check=row('dice', die=die).check, called='Ability', ability=ability, roll=roll)
steps:
  - when: rolled.critical == 'disastrous'
    say: On a Body action, check Strength, Stamina and Agility for the blunder.
    ruling: blunder-trigger
answers:
  success: {value: rolled.success}
  margin: {value: rolled.margin, format: sign}
  critical: {value: rolled.critical, format: title}
