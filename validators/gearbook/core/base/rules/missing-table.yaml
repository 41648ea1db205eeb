name: A table that a game's rules read has a schema, but no file
fails: |
  # schemas/example/tables/coins.schema.json
  {"properties": {"per_pound": {"type": "integer"}}}
  # example/derived/in-coins.yaml
  name: Weighs as many coins
  for: gear
  value: weight * table('coins').per_pound
passes: |
  # schemas/example/tables/coins.schema.json
  {"properties": {"per_pound": {"type": "integer"}}}
  # example/tables/coins.yaml
  name: Coins
  per_pound: 50
