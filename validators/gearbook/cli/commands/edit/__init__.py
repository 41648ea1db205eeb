"""The commands that change a catalog."""
