name: A line is indented with a tab. YAML takes only spaces.
fails: |
  name: Cord
  notes:
  <U+0009>- long
passes: |
  name: Cord
  notes:
    - long
