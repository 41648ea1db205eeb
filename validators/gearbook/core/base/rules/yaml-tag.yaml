name: A value starts with `!`, which makes it a YAML tag. A catalog is plain data, and has none.
fails: |
  name: !Danger
passes: |
  name: "!Danger"
