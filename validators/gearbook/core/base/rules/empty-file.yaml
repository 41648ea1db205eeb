name: A file has no fields at all
fails: |
  # To do: a tent.
passes: |
  name: Tent
