name: A variant has no name, so two entries go by the same one
severity: warning
fails: |
  based_on: rope
  weight: 5
passes: |
  name: Silk Cord
  based_on: rope
  weight: 5
