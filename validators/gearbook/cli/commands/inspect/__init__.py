"""The commands that only read a catalog."""
