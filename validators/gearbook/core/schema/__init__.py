"""Reading schemas, what they say of a value, and their verdict in words."""
