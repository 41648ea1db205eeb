name: "A text has a sign that means something else in YAML, such as `: ` or a leading `[`, `*` or `&`"
fails: |
  name: Cord
  summary: Fulton: the best in the West
passes: |
  name: Cord
  summary: "Fulton: the best in the West"
