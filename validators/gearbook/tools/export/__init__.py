"""`gearbook export`."""
