name: Range bands
for: weapons
style: bands
each: row in range_bands if row.up_to
x: row.band
series:
  - {name: Reaches up to, value: row.up_to}
x_title: Band
y_title: Distance (ft)
