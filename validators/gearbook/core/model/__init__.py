"""Games, kinds and entries; amending and inheriting."""
