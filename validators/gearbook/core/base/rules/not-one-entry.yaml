name: A file holds a list or several entries. Each entry has a file of its own, whose name is its id.
fails: |
  name: Cord
  ---
  name: Tent
passes: |
  name: Cord
