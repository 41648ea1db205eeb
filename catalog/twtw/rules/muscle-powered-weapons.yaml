name: Muscle-powered weapons
also_called: [archery, throwing]
summary: Bows and thrown weapons are readied, then used, and add the user's DB to their damage.
order: 110
source: Other Attributes; Muscle Powered Weapons
text: |
  Bows and thrown things are ranged weapons, with the stats of [[rules/shooting]]. One that has
  [[attributes/muscle]] adds its user's DB to all the damage that it deals. The cost to use it is in
  [[tables/firing]], and the cost to load or ready it is in [[tables/loading]].

  A hand weapon with [[hand-attributes/throw]] has a second entry among these, for when it leaves the hand.
  The source's own list is lost.
