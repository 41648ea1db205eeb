name: A quote or a bracket is opened and never closed, so it would swallow the lines below
fails: |
  name: Cord
  notes: [long, strong
  weight: 2
passes: |
  name: Cord
  notes: [long, strong]
  weight: 2
