"""`gearbook serve`."""
