"""`gearbook diff`."""
