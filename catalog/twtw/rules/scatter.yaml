name: Scatter
also_called: [buckshot, spread, strays]
summary: >
  Each range increment adds [[= plural(table('scatter').strays, 'stray shot')]]; every
  [[= table('scatter').every]] add [[= plural(table('scatter').downgrades, 'downgrade')]] and take
  [[= table('scatter').penetration]] off penetration.
order: 90
source: Other Attributes
text: |
  Every shot from a weapon with [[attributes/scatter]] throws strays, which find unintended targets by the
  rules of the Conflict chapter. Each range increment adds [[= plural(table('scatter').strays, 'stray')]].
  Every [[= table('scatter').every]] increments, the shot also takes
  [[= plural(table('scatter').downgrades, 'downgrade')]] and loses [[= table('scatter').penetration]] penetration.

  ![[tables/scatter]]

  A stray hits more weakly than the shot itself. Its [[rules/hits|result against armor]] of P counts as
  [[= row('hits', result='P').stray]], and A as [[= row('hits', result='A').stray]]. Against the unarmored it
  counts as [[= row('hits', result='unarmored').stray]].
