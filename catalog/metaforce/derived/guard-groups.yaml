name: The types of damage that it guards against alike
for: armor
hidden: true
each: guard in guards
let:
  alike: list(other.type for other in guards if other.reduction == guard.reduction and other.resistant == guard.resistant)
when: guard.type == alike[0]
columns:
  types: {value: alike}
  count: {value: len(alike)}
  reduction: {value: guard.reduction}
  resistant: {value: guard.resistant}
