name: What is the chance that a check succeeds?
rule: re-rolls
inputs:
  die: {like: shared-inputs.die}
  ability: {like: shared-inputs.ability}
  advantages: {type: integer, minimum: 0, default: 0}
  disadvantages: {type: integer, minimum: 0, default: 0}
let:
  faces: dice(die).max
  # The faces that always and never succeed, on a die that has them.
  always: default(row('dice', die=die).miraculous, null)
  never: default(row('dice', die=die).disastrous, null)
  every_roll: range(1, faces + 1)
  good: count(roll == always or (roll <= ability and roll != never) for roll in every_roll)
  once: good / faces
  pairs: min(advantages, disadvantages)
  net: advantages - disadvantages
  tries: abs(net) + 1
  chance:
    cases:
      # With advantages, it fails only if every try does. Otherwise every try must succeed.
      - when: net > 0
        value: 1 - (1 - once) ** tries
      - value: once ** tries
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
