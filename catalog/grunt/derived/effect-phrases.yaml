name: Its effects, a phrase each
for: equipment
hidden: true
each: line in effect_lines
let:
  sign: ('+' if line.amplifies else '−')
  where: (' ' + line.circumstance if line.circumstance else '')
value: sign + join([line.by, line.subject], ' ') + where
