name: Brave
summary: Taught or hardened up to a level of Bravery, and priced to match.
for: mounts
takes: integer
let:
  new_levels: range(bravery_level + 1, value + 1)
when: value > bravery_level
sets:
  bravery: value
  price: price + sum(new_levels) * table('mount-prices').per_level
source: House stats
text: See [[rules/mounts]], and [[rulings/trained-mounts]].
