"""Telling that a project needs `gearbook migrate`. What that does about it is in `tools/migrate/`."""
