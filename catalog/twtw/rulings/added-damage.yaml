name: What is added to a weapon's damage
rule: damage
order: 2
source: Hand Weapons, Attributes; Impact Damage; Other Attributes
source_says: |
  Impact damage is the attack's, the DB and the weapon's together; Muscle adds the DB. Impact and Fistload
  also speak of Strength damage. No sum is given for a deadly hand weapon.
we_do: |
  The DB and Strength damage are one number, which is added once. For a deadly hand weapon, the Judge says
  whether the attack's own damage and the DB count (with Fistload, the DB always does). For a hand weapon,
  the calculator adds whatever it is given.
why: Impact is described once with each name. The kinds of attack are in a chapter that we lack.
