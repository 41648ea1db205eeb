# Only the note is added; the rest of the entry stays the game's.
amends: example/gear/spear
damage: 1d8
adds: {notes: [breaks on a 1]}
