"""A file for each type of column: how its cells are parsed, and how such a column is recognised.

A new type has its `parse` called from `parser.py`, and its `infer` from `new_kind/inferred_schema.py`.
"""
