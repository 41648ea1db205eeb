# Its schema has x-loadout, so the site opens this as a loadout, and holds a player's own to the same rules.
name: Scout
might: 1
contents: [spear, rope, torch (6)]
