# A question. `gearbook ask example/throw` answers it, and the site makes a calculator of it.
name: What is the penalty for this throw?
rule: carrying
inputs:
  reach:
    title: It can be thrown (ft)
    type: integer
    minimum: 0
    examples: [20]
    from:
      gear: max(value_of(trait) for trait in traits if trait == 'thrown')
  distance: {title: Distance (ft), type: integer, minimum: 0, examples: [30]}
let:
  beyond: max(0, distance - reach)
  penalty: ceil(beyond / 5)
steps:
  - when: beyond
    say: That is {beyond} ft too far, and each 5 ft costs 1.
    otherwise: That is within its {reach} ft.
answers:
  penalty: {title: Penalty, value: penalty}
