"""The tables of a Markdown file. `outline.py` finds them, and `tables.py` makes the sheet."""
