name: A field is set twice. Other tools would keep one of the values and say nothing.
fails: |
  name: Rope
  weight: 2
  weight: 3
passes: |
  name: Rope
  weight: 3
