name: A game is written in a newer catalog format than this Gearbook knows
fails: |
  # example/game.yaml
  format: 99
  name: Example
  license: CC0-1.0
passes: |
  # house/game.yaml
  format: 1
  name: House
  license: CC0-1.0
  extends: example
