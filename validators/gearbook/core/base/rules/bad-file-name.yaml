name: A file or folder is not named with lower-case letters, digits and hyphens
text: |
  The name becomes the entry's id and its address on the site, and must work on every system.
fails: |
  # example/gear/Long Rope.yaml
  name: Long Rope
passes: |
  # example/gear/long-rope.yaml
  name: Long Rope
