name: A field is set twice. Other tools would keep one of the values and say nothing.
fails: |
  name: Cord
  weight: 2
  weight: 3
passes: |
  name: Cord
  weight: 3
