"""A file for each step of a migration. `plan.py` lists them in order."""
