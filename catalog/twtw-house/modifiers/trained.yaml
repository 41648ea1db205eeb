name: Trained
summary: Taught up to a level of Training, and priced to match.
for: mounts
takes: integer
let:
  new_levels: range(training_level + 1, value + 1)
when: value > training_level
sets:
  training: value
  price: price + sum(new_levels) * table('mount-prices').per_level
source: House stats
text: See [[rules/mounts]], and [[rulings/trained-mounts]].
