name: Range bands
for: rules/range
style: bands
each: row in table('range-increments').rows if row != table('range-increments').rows[-1]
x: row.band
series:
  - {name: Reaches up to, value: row.increments}
x_title: Band
y_title: Distance in increments
