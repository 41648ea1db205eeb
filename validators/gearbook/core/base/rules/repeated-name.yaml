name: Two entries of one kind and game have the same name, so a reader cannot tell them apart
severity: warning
text: |
  Most often a file was copied, and its `name` was not changed.
fails: |
  # example/gear/cord.yaml
  name: Rope
passes: |
  # example/gear/cord.yaml
  name: Cord
