name: Counting Scatter's increments
rule: scatter
source: Other Attributes
source_says: |
  Strays grow with each range increment, and the penalties with every two. It does not say where counting
  starts.
we_do: |
  Scatter counts from the first range increment. So that one adds a stray, and the first downgrade and loss of
  penetration come in increment [[= table('scatter').every]]. Penetration stops at 0.
why: Scatter is said always to produce strays, so even the nearest shot must have one.
