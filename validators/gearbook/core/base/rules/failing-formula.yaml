name: "A formula cannot be worked out for some entry: it divides by 0, say, or adds a text to a number"
text: |
  The problem names the first such entry. Where the formula comes with Gearbook, this is only a warning.
fails: |
  # example/derived/heavy-blow.yaml
  name: Heavy blow
  for: gear
  value: damage + 1
passes: |
  # example/derived/heavy-blow.yaml
  name: Heavy blow
  for: gear
  value: dice(damage) + 1
