format: 1
name: The West That Wasn't
summary: Gear, guns and horses for a weird West, from the playtest draft of version 3.0.
authors: [the authors of its wiki]
source: The Gear page of the game's wiki, version 3.0
url: https://benscondo.wiki-rpg.com
license: unknown
unofficial: true
notice: A playtest draft whose stat tables are lost, so most prices and weapon stats are unknown.
accent: "#7a4a1d"
kinds: [firearms, hand-weapons, muscle-weapons, accessories, gear, mounts, kits]
units:
  money: {$: 1, ¢: 1/100}
  weight: {lb: 1, oz: 1/16}
text: |
  The game belongs to its authors, who publish it on their wiki and state no licence. Its names and numbers
  are theirs; the sentences here are ours.

  The Gear page kept its stat tables as images, and those are lost. What is left is the columns, the names,
  the rules, and a few numbers in the prose, such as the magazine of the [[firearms/henry-rifle]]. A firearm
  lists only the attributes that its description names. Nothing has been made up to fill a gap: stats to
  play with are in the house pack.

  The page leans on chapters that this catalog does not have, for checks, Action Cards, armor, fan firing,
  stun saves and Fear. [[rules/terms]] says what is known of them.
