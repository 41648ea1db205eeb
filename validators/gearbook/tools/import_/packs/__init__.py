"""Importing into a pack: a row that names an inherited entry amends it, with only what differs."""
