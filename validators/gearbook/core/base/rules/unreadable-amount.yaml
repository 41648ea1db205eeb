name: A price or a measure is not a number with one of the units that `game.yaml` declares
needs: x-measure
fails: |
  name: Lantern
  price: 5 gold
passes: |
  name: Lantern
  price: 5 gp 2 sp
