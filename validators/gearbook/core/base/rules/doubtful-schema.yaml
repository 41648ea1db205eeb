name: A schema is valid, but names another draft, or has a keyword that is misspelt or cannot apply to its field
severity: warning
fails: |
  # schemas/example/mounts.schema.json
  {"properties": {"speed": {"minimun": 0}}}
passes: |
  # schemas/example/mounts.schema.json
  {"properties": {"speed": {"minimum": 0}}}
