name: Inputs that several questions share
hidden: true
inputs:
  # A specific ability, such as Agility, and a roll against it.
  score:
    type: integer
    minimum: row('dice', check='specific').lowest
    maximum: row('dice', check='specific').highest
  roll:
    type: integer
    minimum: 1
    maximum: row('dice', check='specific').die.max
  body:
    title: Full Body
    type: integer
    minimum: row('dice', check='overall').lowest
    maximum: row('dice', check='overall').highest
  # Either sort of check: its die, and the ability that it is rolled against.
  die:
    choices: column('dice', 'die')
  ability:
    type: integer
    # Fatigue can take an overall ability below its lowest score.
    minimum: >
      min(row('dice', die=die).lowest, table('exertion').least_body)
      if row('dice', die=die).check == 'overall'
      else row('dice', die=die).lowest
    maximum: row('dice', die=die).highest
