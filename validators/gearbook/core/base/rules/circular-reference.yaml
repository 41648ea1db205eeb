name: Variants are based on each other, or packs extend each other, in a circle
fails: |
  # example/gear/cord.yaml
  name: Cord
  based_on: cord
passes: |
  # example/gear/cord.yaml
  name: Cord
  based_on: rope
