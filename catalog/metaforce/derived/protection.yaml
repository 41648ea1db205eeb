name: Protection
summary: What it takes off each type of damage that it guards against.
for: armor
rule: protection
let:
  groups: sorted(guard_groups, by='count')
  commonest: groups[-1]
each: group in groups if group.reduction or group.resistant
columns:
  against:
    value: join(group.types) if group != commonest else 'other types' if len(groups) > 1 else 'all types'
  reduction: {title: Damage Reduction, value: group.reduction}
  resistant: {title: Resistance, value: group.resistant}
