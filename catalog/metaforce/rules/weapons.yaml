name: Weapons
also_called: [melee, reach, wielding]
summary: Equipment helps only while it is worn or wielded. A melee weapon strikes within reach; a ranged one has an increment.
source: Equipment; Weapons; Melee / Ranged
order: 10
text: |
  **Equipment** is whatever you must wear or wield to get any good from it. It can open up actions that
  you otherwise lack: a weapon lets you attack, and a shield lets you defend. Things that you merely
  carry and use are [[rules/items|items]].

  A weapon has a size, a [[rules/handedness|handedness]] and at least one type of [[rules/damage|damage]].
  Most are held in the hands, though an odd one may use another limb, or none. A combat
  [[rules/terms|Metaphor]] whose scope covers the weapon can make it hit more often and harder.

  ## Melee

  You swing or thrust it at anything within your natural reach, which some weapons extend. It seldom
  costs any Action points beyond the Attack action itself.

  ## Ranged

  It hits from afar, usually with ammunition or some other projectile, and it gets less sure with each
  [[rules/range|range increment]].
