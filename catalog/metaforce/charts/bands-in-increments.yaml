name: Range bands
for: rules/range
style: bands
let:
  bands: table('range-increments').rows
  last: bands[-1]
each: row in bands if row != last
x: row.band
series:
  - {name: Reaches up to, value: row.increments}
x_title: Band
y_title: Distance in increments
