name: In short
summary: "Its effects on one line: a plus for what it amplifies, and a minus for what it reduces."
for: equipment
let:
  phrases: >
    [('+' if line.amplifies else '−') + join([line.by, line.subject], ' ')
    + (' ' + line.circumstance if line.circumstance else '') for line in effect_lines]
value: join(phrases, '; ')
