format: 1
name: Solar System
summary: Equipment for The Shadow of Yesterday, where a thing's quality buys ratings and built-in Secrets.
authors: [Eero Tuovinen]
source: World of Near, the Equipment chapter
license: unknown
unofficial: true
notice: One chapter of a larger game. Five Secrets that it cites are defined elsewhere, and are only named here.
accent: "#a3471a"
kinds: [equipment, kits]
text: |
  These rules are by Eero Tuovinen, from *World of Near*, and build on Clinton R. Nixon's game *The Shadow
  of Yesterday*. All rights stay with them. *Solar System* (2008), the core game, is under CC BY 3.0.
  *World of Near* is under a Creative Commons licence whose version we have not confirmed, so it is
  recorded as unknown. The names and numbers here are theirs, and the wording is ours.

  Checks, results and Pools come from the core game, and are given only as far as equipment needs them.
  For conflicts, Harm, Effects and Advances you will need that game.
