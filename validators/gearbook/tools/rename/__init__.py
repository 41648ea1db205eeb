"""`gearbook rename`."""
