name: An entry lacks a field that its kind requires
text: |
  Where the source does not give a stat, never make one up: write `incomplete: true`, and it shows as
  wanted.
fails: |
  weight: 2
passes: |
  name: Cord
  weight: 2
