"""A game as a vault of notes for Obsidian. Start at `vault.py`."""
