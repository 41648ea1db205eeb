name: A range band reaches no further than the one above it, so no shot could fall in it
for: tables/range-increments
each: row in rows if earlier(row)
let:
  nearer: earlier(row)[-1]
when: row.increments <= nearer.increments
at: row.increments
message: the {row.band} band must reach past the {nearer.band} band's {nearer.increments} increments, not {row.increments}
help: list the bands from nearest to furthest, each with more increments than the last
fails:
  rows:
    - {band: close, increments: 2, advantage: advantage, normal: normal, disadvantage: disadvantage}
    - {band: medium, increments: 2, advantage: normal, normal: disadvantage, disadvantage: roll-1}
passes:
  rows:
    - {band: close, increments: 2, advantage: advantage, normal: normal, disadvantage: disadvantage}
    - {band: medium, increments: 3, advantage: normal, normal: disadvantage, disadvantage: roll-1}
