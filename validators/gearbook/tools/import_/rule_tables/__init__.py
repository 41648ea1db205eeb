"""A sheet as one rule table: its schema, and the `rows` of its file."""
