"""The way from file to problem. It names no game, and writes no file."""
