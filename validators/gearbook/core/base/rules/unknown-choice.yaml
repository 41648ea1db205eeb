name: A value is not one of its field's choices
fails: |
  name: Cord
  size: smal
passes: |
  name: Cord
  size: small
