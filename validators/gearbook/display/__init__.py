"""A value in words, and whose it is: for the terminal, exports and pages alike."""
