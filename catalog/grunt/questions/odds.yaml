name: What is the chance that a check succeeds?
rule: re-rolls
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
  advantages: {type: integer, minimum: 0, default: 0}
  disadvantages: {type: integer, minimum: 0, default: 0}
let:
  faces: dice(die).max
  always: default(row('dice', die=die).miraculous, null)
  never: default(row('dice', die=die).disastrous, null)
  good: sum(1 for roll in range(1, faces + 1) if roll == always or (roll <= ability and roll != never))
  once: good / faces
  pairs: min(advantages, disadvantages)
  net: advantages - disadvantages
  tries: abs(net) + 1
  chance: 1 - (1 - once) ** tries if net > 0 else once ** tries
steps:
  - when: pairs
    say: Advantages and disadvantages cancel in pairs, which removes {pairs} of each.
    ruling: re-rolls
  - say: Against {ability}, the {die} succeeds on {good} of {faces} faces.
    ruling: margins
  - when: net > 0
    say: "Any one of {tries} rolls may succeed: 1 − ({1 - once:fraction})^{tries} = {chance:fraction}."
    ruling: re-rolls
  - when: net < 0
    say: "All {tries} rolls must succeed: ({once:fraction})^{tries} = {chance:fraction}."
    ruling: re-rolls
answers:
  success: {title: Chance of success, value: chance, format: chance}
