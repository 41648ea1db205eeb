"""Renaming a whole kind, and moving an entry to another."""
