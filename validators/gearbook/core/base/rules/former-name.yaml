name: A field, a choice or a kind is called by a name that it no longer has
severity: warning
text: |
  The schema lists that name under `x-formerly`, so it is read as the present one. `gearbook check --fix` rewrites it.
fails: |
  # schemas/example/boats.schema.json
  {"type": "object", "properties": {"hands": {"type": "integer", "x-formerly": ["crew"]}}}
  # example/boats/punt.yaml
  name: Punt
  crew: 1
passes: |
  # schemas/example/boats.schema.json
  {"type": "object", "properties": {"hands": {"type": "integer", "x-formerly": ["crew"]}}}
  # example/boats/punt.yaml
  name: Punt
  hands: 1
