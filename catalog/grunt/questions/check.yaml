name: Does a check succeed, and by how much?
rule: checks
inputs:
  die:
    choices: column('dice', 'die')
  ability:
    type: integer
    # Fatigue can take an overall ability below its lowest score.
    minimum: >
      min(row('dice', die=die).lowest, table('exertion').least_body)
      if row('dice', die=die).check == 'overall' else row('dice', die=die).lowest
    maximum: row('dice', die=die).highest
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
