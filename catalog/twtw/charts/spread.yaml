name: Scatter by range
for: rules/scatter
style: steps
each: increment in range(1, 11)
x: increment
series:
  - name: Stray shots added
    value: ask('scatter', increment=increment).strays
  - name: Downgrades
    value: ask('scatter', increment=increment).downgrades
x_title: Range increment
y_title: Count
