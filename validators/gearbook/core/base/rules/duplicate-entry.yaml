name: Two files would be the same entry
fails: |
  # example/gear/tent.yaml
  name: Tent
  # example/gear/tent.yml
  name: Big Tent
passes: |
  # example/gear/tent.yaml
  name: Tent
  # example/gear/big-tent.yml
  name: Big Tent
