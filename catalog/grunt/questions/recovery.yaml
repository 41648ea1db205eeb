name: How much Body comes back with rest?
rule: exertion
inputs:
  body:
    title: Full Body
    type: integer
    minimum: row('dice', check='overall').lowest
    maximum: row('dice', check='overall').highest
  current: {title: Body now, type: integer, minimum: 0, maximum: body}
  stamina:
    type: integer
    minimum: row('dice', check='specific').lowest
    maximum: row('dice', check='specific').highest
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
