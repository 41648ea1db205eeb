name: How much Body comes back with rest?
rule: exertion
inputs:
  body: {like: shared-inputs.body}
  current: {title: Body now, type: integer, minimum: 0, maximum: body}
  stamina: {like: shared-inputs.score}
  rounds: {title: Rounds of rest, type: integer, minimum: 1, default: 1}
let:
  rate: stamina * table('exertion').recovery
  rested: current + rate * rounds
steps:
  - say: "Stamina {stamina} gives back {rate} a round: {current} + {rate} × {rounds} = {rested}."
  - when: rested > body
    say: Body stops at its full {body}.
    ruling: fatigue
answers:
  body:
    title: Body after the rest
    value: min(body, rested)
  rounds_to_full:
    title: Rounds to recover it all
    value: ceil((body - current) / rate)
