"""Starting a kind that has no schema yet, or adding to a schema, from what the sheet holds."""
