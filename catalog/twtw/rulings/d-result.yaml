name: A D result deals nothing
rule: hits
order: 2
source: Handguns, Legend; Other Attributes
source_says: |
  Scatter steps a result down from P to A to D, and no damage is given for D. Both barrels are described
  only for P and A.
we_do: |
  A hit whose result against armor is D deals no damage, from one barrel or two. Both barrels against the
  unarmored deal what they do on a P.
why: D is the step below reduced damage, and the unarmored take what a P deals everywhere else.
