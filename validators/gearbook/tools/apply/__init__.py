"""`gearbook apply`: one change to one entry, from a stranger's text."""
