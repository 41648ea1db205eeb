name: A line is indented with a tab. YAML takes only spaces.
fails: |
  name: Rope
  notes:
  <U+0009>- long
passes: |
  name: Rope
  notes:
    - long
