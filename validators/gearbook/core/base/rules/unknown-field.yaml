name: An entry has a field that its kind does not have. Most often it is misspelt.
fails: |
  name: Cord
  wieght: 2
passes: |
  name: Cord
  weight: 2
