"""The choices of packs, and what differs between them."""
