"""`gearbook import`. `planner.py` takes a sheet through the folders in this order:

- `readers/`: a file becomes rows of cells;
- `layout/`: which rows are entries, and which field each column fills;
- `new_kind/`: a schema is inferred, if the kind has none, or added to;
- `column_types/`: each cell is parsed as its field's type, with the notation in `cells/`;
- `entries/`: each row becomes a new or a changed file, which in a pack may be an amendment (`packs/`);
- `rule_tables/`: or else all the rows become one file.
"""
