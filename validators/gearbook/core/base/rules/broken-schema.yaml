name: A schema is not valid JSON Schema 2020-12, or names something that does not exist
text: |
  Until it is mended, the entries of its kind are checked for syntax only.
fails: |
  # schemas/example/mounts.schema.json
  {"properties": {"speed": {"type": "int"}}}
passes: |
  # schemas/example/mounts.schema.json
  {"properties": {"speed": {"type": "integer"}}}
