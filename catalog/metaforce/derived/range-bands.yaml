name: Range bands
summary: How far each band reaches, and what a roll becomes there. The last band is everything further.
for: weapons
rule: range
when: known(range)
let:
  bands: table('range-increments')
  last: bands.rows[-1]
  reach:
    title: Reaches up to
    unit: ft
    cases:
      - when: row != last
        value: row.increments * range
each: row in bands.rows
steps:
  - when: row != last
    say: "{row.band:title} reaches {row.increments} × {range} = {reach} ft, or {plural(reach / bands.square, 'square')}."
    otherwise: Anything further is {row.band:title}.
columns:
  band: {value: row.band, labels: {too-far: Too far}}
  up_to: {value: reach, unit: ft}
  squares: {value: reach / bands.square if reach else null}
  advantage: {title: With Advantage, value: row.advantage, labels: {roll-1: Roll 1}}
  normal: {title: Normal roll, value: row.normal, labels: {roll-1: Roll 1}}
  disadvantage: {title: With Disadvantage, value: row.disadvantage, labels: {roll-1: Roll 1}}
