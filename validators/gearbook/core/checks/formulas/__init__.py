"""The checks on a game's own rules: its questions, modifiers, examples and notes on stats."""
