name: A line is indented more or less than the lines that it belongs with
text: |
  Indentation says what is inside what, so a slip would move a field or make it part of a text.
fails: |
  name: Cord
    weight: 2
passes: |
  name: Cord
  weight: 2
