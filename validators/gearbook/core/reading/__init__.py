"""From bytes to text, nodes and values, and the cause of a slip."""
