name: A field has a name and no value. What is unknown is left out.
fails: |
  name: Rope
  weight:
passes: |
  name: Rope
