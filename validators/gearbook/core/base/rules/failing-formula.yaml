name: "A formula cannot be worked out for some entry: it divides by 0, say, or adds a text to a number"
text: |
  The problem names the first such entry. It is only a warning where the formula comes with Gearbook, or is a question's
  that fails at one of its choices or bounds.
fails: |
  # example/derived/half-weight.yaml
  name: Half weight
  for: gear
  value: weight / 0
passes: |
  # example/derived/half-weight.yaml
  name: Half weight
  for: gear
  value: weight / 2
