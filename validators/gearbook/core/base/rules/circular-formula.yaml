name: A stat or a question is worked out from itself, directly or through others
text: |
  A stat may use the same stat of another entry, as a kit does that of each thing in it.
fails: |
  # example/derived/bulk.yaml
  name: Bulk
  for: gear
  value: bulk + 1
passes: |
  # example/derived/bulk.yaml
  name: Bulk
  for: gear
  value: weight + 1
