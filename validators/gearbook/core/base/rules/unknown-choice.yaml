name: A value is not one of its field's choices
fails: |
  name: Rope
  size: smal
passes: |
  name: Rope
  size: small
