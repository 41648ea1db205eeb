"""`gearbook init`."""
