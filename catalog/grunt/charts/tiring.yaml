name: How Body tires
title: How Body {body} tires
for: rules/exertion
style: steps
let:
  bodies: range(row('dice', check='overall').lowest, row('dice', check='overall').highest + 1)
  scores: range(row('dice', check='specific').lowest, row('dice', check='specific').highest + 1)
  body: bodies[len(bodies) // 2]
each:
  - stamina in unique([scores[0], scores[len(scores) // 2], scores[-1]])
  - round in range(1, 21)
x: round
series:
  - name: Stamina {stamina}
    value: ask('fatigue', body=body, stamina=stamina, round=round).body
x_title: Round
y_title: Body
