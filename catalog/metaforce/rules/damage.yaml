name: Damage
also_called: [damage roll, damage dice]
summary: Roll the weapon's die and add its sides. Extra dice are never rolled; each adds its sides again.
source: Weapons, Weapon Damage; Damage Typing
order: 40
text: |
  A hit deals one rolled die plus a fixed part, the **Base Damage**, which is as large as the die has
  sides. When a weapon or an attack gains more dice, you still roll only one, and the rest go into the
  fixed part at their full value.

  ![[tables/weapon-damage]]

  The largest dice are rare on a real table, so their rows roll a smaller one and keep the whole fixed
  part. On a virtual tabletop, roll the weapon's own die.

  ## Types

  All damage has a type, which says what it is made of. One attack may deal several types, and then each
  has a value of its own. [[rules/protection|Protection]] often works against only some of them.

  ![[tables/damage-types]]
