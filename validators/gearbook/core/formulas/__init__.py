"""Rules as data: reading, checking and running a game's formulas."""
