name: Effects, all in one form
for: equipment
hidden: true
each: effect in effects
columns:
  amplifies: {value: known(effect.amplifies)}
  subject:
    value: default(effect.amplifies, effect.reduces)
  by: {value: effect.by}
  circumstance:
    value: default(effect.when, '')
