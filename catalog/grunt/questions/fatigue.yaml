name: How much Body is left in a given round of an action?
rule: exertion
inputs:
  body: {like: shared-inputs.body}
  stamina: {like: shared-inputs.score}
  round: {title: Round of the action, type: integer, minimum: 1}
let:
  fresh: stamina * table('exertion').fresh_rounds
  lost: max(0, round - fresh) * table('exertion').body_lost
  least: min(body, table('exertion').least_body)
  left: max(body - lost, least)
steps:
  - say: Stamina {stamina} keeps Body at {body} through round {fresh}.
  - when: round > fresh and body - lost >= least
    say: By round {round}, fatigue has taken {lost}, which leaves {left}.
    ruling: fatigue
  - when: round > fresh and body - lost < least
    say: By round {round}, fatigue has taken {lost}, and Body stops at {left}.
    ruling: fatigue
answers:
  body: {title: Body this round, value: left}
