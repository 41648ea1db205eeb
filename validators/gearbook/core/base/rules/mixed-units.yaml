name: A formula adds or compares numbers that count different things, such as money and pounds
severity: warning
text: |
  An amount keeps its measure when it is multiplied or divided by a plain number. Divided by another amount, as in
  `price / amount('1 gp')`, it is a plain number itself. A number with an `x-unit` keeps that only in a sum.
fails: |
  # example/derived/carriage.yaml
  name: Price with carriage
  for: gear
  measure: money
  value: price + weight
passes: |
  # example/derived/carriage.yaml
  name: Price with carriage
  for: gear
  measure: money
  value: price + weight * amount('1 sp')
