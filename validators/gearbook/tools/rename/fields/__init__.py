"""`gearbook rename` of a field or a choice."""
