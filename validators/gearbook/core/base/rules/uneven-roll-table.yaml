name: A roll table (`x-roll`) has no row for a result of its dice, or two rows
needs: x-roll
text: |
  A cell is one result or a range: `4`, `1-3`, `91–00` or `19+`. A `d66` table that starts at 11 is read as
  two d6, for tens and units.
fails: |
  # schemas/example/tables/loot.schema.json
  {"properties": {"rows": {"items": {"properties": {"roll": {"x-roll": "d6"}}}}}}
  # example/tables/loot.yaml
  name: Loot
  rows:
    - {roll: 1-3, find: Rag}
    - {roll: 5-6, find: Coin}
passes: |
  # schemas/example/tables/loot.schema.json
  {"properties": {"rows": {"items": {"properties": {"roll": {"x-roll": "d6"}}}}}}
  # example/tables/loot.yaml
  name: Loot
  rows:
    - {roll: 1-4, find: Rag}
    - {roll: 5-6, find: Coin}
