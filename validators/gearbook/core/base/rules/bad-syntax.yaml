name: A line is neither a field, nor an item of a list, nor part of a text
fails: |
  name: Cord
  weight = 2
  size: small
passes: |
  name: Cord
  weight: 2
  size: small
