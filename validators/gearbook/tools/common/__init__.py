"""What several commands need in order to read and write files."""
