name: "A value is not the sort of thing that its field holds: a number, text, a list"
fails: |
  name: Rope
  weight: heavy
passes: |
  name: Rope
  weight: 10
