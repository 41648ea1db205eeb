# A modifier: one file, in place of a variant of every weapon. A reader ticks it on a weapon's page.
name: Masterwork
summary: Made by a master, it hits harder and weighs less.
for: gear
when: known(damage)
refuse: only a weapon can be masterwork, and this deals no damage
sets:
  price: price * 2 + amount('5 gp')
  damage: damage + 1
removes: [traits.heavy]
