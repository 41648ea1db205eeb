name: A game or a pack is from an earlier release
needs: formulas
text: |
  In Gearbook's first release, the checks, derived stats and questions of its games were code. A copy of one from
  then would pass with none of its checks run, so nothing else is done with it until `gearbook migrate` has written
  them into its folder.

  For a game of your own that only has the same name, write `formulas: false` in its `game.yaml`.

  A kind or a field of your own may have a name that Gearbook or your pack's game uses, such as `checks`, `kits` or `image`.
  `gearbook migrate` renames yours, and keeps every value.

  The games' formulas were rewritten after the second release. A pack may read a helper that is gone, amend a rule in a
  way that fits only its earlier form, or have a name that its game has gained. `gearbook migrate` gives the pack
  what it needs to work as it did. If you have only just written the file, mend its other problems instead.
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
