"""Mistakes in typing a file, each told by its cause."""
