"""How a number was worked out, and whether it rests on a house value."""
