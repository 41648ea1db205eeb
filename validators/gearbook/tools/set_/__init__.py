"""`gearbook set`: formulas whose results are written into entries' files. Start at `plan.py`."""
