"""A reader for each format of file. All give the same `Sheet`, and `formats.py` chooses among them."""
