name: A field has a name and no value. What is unknown is left out.
fails: |
  name: Cord
  weight:
passes: |
  name: Cord
