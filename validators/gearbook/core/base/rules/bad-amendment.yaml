name: An amendment is not in a pack, or not in the folder of the kind that it amends
fails: |
  # example/gear/lighter-rope.yaml
  amends: example/gear/rope
  weight: 5
passes: |
  # house/game.yaml
  format: 1
  name: House
  license: CC0-1.0
  extends: example
  # house/gear/rope.yaml
  amends: example/gear/rope
  weight: 5
