name: Total darkness
also_called: [blind, pitch black, shooting in the dark]
summary: "The GM may make shots random: the target checks Agility for each archer, and takes an arrow for each point missed by."
order: 50
source: Total Darkness
text: |
  On a night of storm or no moon, the GM may treat shooting as chance. The archers do not roll. Their target
  makes a specific Agility check, on a [[= row('dice', check='specific').die]], for each of them, and reads the margin:

  - **Above 0:** that many arrows go wide.
  - **Exactly 0:** an arrow strikes clothing or armor, and does no harm.
  - **Below 0:** that many arrows hit.

  Agility that is used like this might not also [[rules/skill-and-darkness|reduce the damage]]: that is up to
  the GM. A graze makes a good hook, since the sound may set the archers stalking.
