"""From nodes to values, led by the schema."""
