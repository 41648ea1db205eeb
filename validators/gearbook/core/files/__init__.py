"""From folders to nodes: which files are entries, their text, and the cause of a slip."""
