"""JSON and YAML files. Both are parsed to the same nodes, in which `record_lists.py` finds the rows."""
