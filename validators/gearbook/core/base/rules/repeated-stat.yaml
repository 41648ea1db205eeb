name: Two derived stats of one kind have the same key. To change a game's stat, a pack `amends` it.
fails: |
  # example/derived/room.yaml
  name: Room
  key: slots
  for: gear
  value: 1
passes: |
  # example/derived/room.yaml
  name: Room
  for: gear
  value: 1
