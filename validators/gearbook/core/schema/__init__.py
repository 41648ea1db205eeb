"""What a schema says of a value, its verdict, and the messages for that."""
