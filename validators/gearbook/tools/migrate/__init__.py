"""`gearbook migrate`: bringing a project from an earlier release up to date, in its files."""
