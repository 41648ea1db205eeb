name: Trained
summary: Taught up to a level of Training, and priced to match.
for: mounts
takes:
  title: New level
  type: integer
  minimum: training + 1 if known(training) else 0
let:
  # A mount has none unless it says otherwise, but an incomplete one may simply not say.
  level: training if incomplete else default(training, 0)
  new_levels: range(level + 1, value + 1)
when: value > level
refuse: it has Training {level} already, so a new level must be higher
sets:
  training: value
  price: price + sum(new_levels) * table('mount-prices').per_level
source: House stats
text: See [[rules/mounts]], and [[rulings/trained-mounts]].
