"""`gearbook new`."""
