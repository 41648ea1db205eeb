"""Starting a kind that has no schema yet, from what the sheet holds."""
