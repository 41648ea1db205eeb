name: How much Body is left in a given round of an action?
rule: exertion
inputs:
  body:
    title: Full Body
    type: integer
    minimum: row('dice', check='overall').lowest
    maximum: row('dice', check='overall').highest
  stamina:
    type: integer
    minimum: row('dice', check='specific').lowest
    maximum: row('dice', check='specific').highest
  round: {title: Round of the action, type: integer, minimum: 1}
let:
  fresh: stamina * table('exertion').fresh_rounds
  lost: max(0, round - fresh) * table('exertion').body_lost
  left: max(body - lost, min(body, table('exertion').least_body))
steps:
  - say: Stamina {stamina} keeps Body at {body} through round {fresh}.
  - when: round > fresh
    say: By round {round}, fatigue has taken {lost}, {'and Body stops at' if left > body - lost else 'which leaves'} {left}.
    ruling: fatigue
answers:
  body: {title: Body this round, value: left}
