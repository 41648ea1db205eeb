"""`gearbook import`."""
