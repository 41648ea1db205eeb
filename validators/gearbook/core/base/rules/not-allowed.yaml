name: The schema rules out this value, or these fields together
fails: |
  name: Wand
  charges: 3
  contents: [rope]
passes: |
  name: Wand
  charges: 3
