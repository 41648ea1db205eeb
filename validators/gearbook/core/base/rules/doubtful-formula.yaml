name: A formula compares dice with a text that is not dice, so the two are never equal
severity: warning
fails: |
  # example/derived/light-blow.yaml
  name: Light blow
  for: gear
  value: damage == '4d'
passes: |
  # example/derived/light-blow.yaml
  name: Light blow
  for: gear
  value: damage == 'd4'
