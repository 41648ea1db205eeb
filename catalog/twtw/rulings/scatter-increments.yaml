name: Counting Scatter's increments
rule: scatter
source: Other Attributes
source_says: |
  Strays grow with each range increment, and the penalties with every two. It does not say where counting
  starts.
we_do: |
  The first increment counts. So it adds a stray, and the first penalty comes in the second. Penetration
  stops at 0.
why: Scatter is said always to produce strays, so even the nearest shot must have one.
