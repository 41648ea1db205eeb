name: A schema is valid, but has a misspelt keyword, which does nothing, or names another draft
severity: warning
fails: |
  # schemas/example/mounts.schema.json
  {"properties": {"speed": {"minimun": 0}}}
passes: |
  # schemas/example/mounts.schema.json
  {"properties": {"speed": {"minimum": 0}}}
