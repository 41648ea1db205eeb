name: A formula names a field, a stat, a column, a choice, an input or a function that does not exist
fails: |
  # example/derived/stones.yaml
  name: Stones
  for: gear
  value: wieght / 14
passes: |
  # example/derived/stones.yaml
  name: Stones
  for: gear
  value: weight / 14
