"""A new version of a game or pack, with its changes in players' words."""
