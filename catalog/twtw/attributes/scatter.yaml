name: Scatter
summary: >
  Throws [[= plural(table('scatter').strays, 'stray shot')]] for each range increment; every
  [[= table('scatter').every]] add [[= plural(table('scatter').downgrades, 'downgrade')]] and take
  [[= table('scatter').penetration]] off penetration.
group: other
source: Other Attributes
text: See [[rules/scatter]].
