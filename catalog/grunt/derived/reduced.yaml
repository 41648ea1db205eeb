name: What it reduces
summary: Each effect that the kit makes less, by action. The GM says which items count in any one action.
for: kits
rule: equipment
each:
  - action in unique(column('abilities', 'overall'))
  - item in contents if item.action == action
  - line in item.effect_lines if not line.amplifies
steps:
  - ruling: several-items
columns:
  action: {value: action, format: title}
  effect: {value: line.what}
  by: {value: line.by}
  item: {value: item.name}
