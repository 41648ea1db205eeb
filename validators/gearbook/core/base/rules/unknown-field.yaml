name: An entry has a field that its kind does not have. Most often it is misspelt.
fails: |
  name: Rope
  wieght: 2
passes: |
  name: Rope
  weight: 2
