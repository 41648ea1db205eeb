name: A formula cannot be read
text: |
  Formulas compare with `==`, take a power with `**`, choose with `A if CONDITION else B`, and do not start
  with `=`.
fails: |
  # example/derived/hands.yaml
  name: Hands
  for: gear
  value: 2 if size = 'large' else 1
passes: |
  # example/derived/hands.yaml
  name: Hands
  for: gear
  value: 2 if size == 'large' else 1
