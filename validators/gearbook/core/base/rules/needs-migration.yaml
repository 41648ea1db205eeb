name: A copy of a game that comes with Gearbook has none of that game's formulas
needs: formulas
text: |
  In Gearbook's first release, the checks, derived stats and questions of its games were code. A copy of one from
  then would pass with none of its checks run, so nothing else is done with it until `gearbook migrate` has written
  them into its folder.

  For a game of your own that only has the same name, write `formulas: false` in its `game.yaml`.
fails: |
  # grunt/game.yaml
  format: 1
  name: Grunt
  license: unknown
  # schemas/grunt/tables/dice.schema.json
  {"properties": {"rows": {"type": "array"}}}
passes: |
  # grunt/game.yaml
  format: 1
  name: Grunt
  license: unknown
  formulas: false
  # schemas/grunt/tables/dice.schema.json
  {"properties": {"rows": {"type": "array"}}}
