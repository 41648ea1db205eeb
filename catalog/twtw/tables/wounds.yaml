name: Wounds
summary: The damage that each wound takes, as a multiple of the target's size.
source: Impact Versus Deadly Damage
person_size: 6
rows:
  - {kind: impact, first: 2, later: 1}
  - {kind: deadly, first: 1, later: 1}
text: A person's size comes from the examples, by [[rulings/person-size|our ruling]].
