name: "A value is not the sort of thing that its field holds: a number, text, a list"
fails: |
  name: Cord
  weight: heavy
passes: |
  name: Cord
  weight: 10
