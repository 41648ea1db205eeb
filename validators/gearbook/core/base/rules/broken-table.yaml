name: A table in a text has a row with too many cells, or would not be shown as a table
severity: warning
text: |
  A table is a line of headings, a line with `---` for each of them, and then a line for each row. A row's extra cells
  are shown in its last column. A bar that is part of a cell is written `\|`.

  YAML keeps a text's lines apart only if it starts with `|`, as in `text: |`.
fails: |
  name: Beans
  text: |
    | d6 | Effect |
    |---|---|
    | 1 | Toadstools | Poisonous |
passes: |
  name: Beans
  text: |
    | d6 | Effect | Note |
    |---|---|---|
    | 1 | Toadstools | Poisonous |
