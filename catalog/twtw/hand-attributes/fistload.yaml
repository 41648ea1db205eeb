name: Fistload
summary: Adds Strength damage to its own; its holder is armed only against bare hands and other Fistloads.
source: Hand Weapons, Attributes
text: Ranged weapons have [[attributes/fistload|a Fistload of their own]].
