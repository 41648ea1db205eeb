name: Muscle-powered weapons
also_called: [archery, throwing, bow]
summary: >
  A Muscle weapon takes [[= table('loading').muscle_ap]] AP to ready and
  [[= row('firing', action='muscle').fire_ap]] AP to use, and adds the user's damage bonus (DB).
order: 110
source: Other Attributes; Muscle Powered Weapons
text: |
  These are ranged weapons, with the stats of [[rules/shooting]]. One that has [[attributes/muscle]] takes
  [[= table('loading').muscle_ap]] AP to load or ready, and then [[= row('firing', action='muscle').fire_ap]] AP
  to use. It adds its user's [[rules/terms|damage bonus (DB)]] to all the damage that it deals.

  A hand weapon with [[hand-attributes/throw]] has a second entry among these, for when it leaves the hand.
  The source's own list is lost, so what else was on it is unknown.
