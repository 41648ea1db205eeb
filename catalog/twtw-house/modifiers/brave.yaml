name: Brave
summary: Taught or hardened up to a level of Bravery, and priced to match.
for: mounts
takes:
  title: New level
  type: integer
  minimum: bravery + 1 if known(bravery) else 0
let:
  # A mount has none unless it says otherwise, but an incomplete one may simply not say.
  level: bravery if incomplete else default(bravery, 0)
  new_levels: range(level + 1, value + 1)
when: value > level
refuse: it has Bravery {level} already, so a new level must be higher
sets:
  bravery: value
  price: price + sum(new_levels) * table('mount-prices').per_level
source: House stats
text: See [[rules/mounts]], and [[rulings/trained-mounts]].
