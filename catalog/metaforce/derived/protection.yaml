name: Protection
summary: What it takes off each type of damage that it guards against.
for: armor
rule: protection
catch_all: [other types, all types]
let:
  groups: sorted(guard_groups, by='count')
  guarded: list(each for each in groups if each.reduction or each.resistant)
  # "Other types" would take in any that it does not guard against.
  is_the_rest: group == groups[-1] and guarded == groups
each: group in groups if group.reduction or group.resistant
columns:
  against:
    value: join(group.types) if not is_the_rest else 'other types' if len(groups) > 1 else 'all types'
  reduction: {title: Damage Reduction, value: group.reduction}
  resistant: {title: Resistance, value: group.resistant}
