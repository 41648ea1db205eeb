name: Protection
summary: What it takes off each type of damage that it guards against.
for: armor
rule: protection
catch_all: [other types, all types]
# `guards` has one guard for each type of damage in the game: the armor's total Damage Reduction against
# that type, and whether it has Resistance to it. Types that have the same of both make a group, and share a row.
each: group in groups if group.reduction > 0 or group.resistant
let:
  protections: "[record(reduction=guard.reduction, resistant=guard.resistant) for guard in guards]"
  groups:
    title: The groups, from the one with the fewest types to the one with the most
    value: >
      sorted([record(reduction=each.reduction, resistant=each.resistant, count=count(protections, each))
      for each in unique(protections)], by='count')
  largest_group: groups[-1]
  guards_every_type: all(guard.reduction > 0 or guard.resistant for guard in guards)
  types:
    title: The types of damage in this group
    value: "[guard.type for guard in guards if guard.reduction == group.reduction and guard.resistant == group.resistant]"
  against:
    cases:
      - when: len(groups) == 1
        text: all types
      - when: guards_every_type and group == largest_group
        text: other types
      - value: join(types, ', ')
steps:
  - when: group.reduction > 0
    say: Against {against}, Damage Reduction takes off {group.reduction}.
  - when: group.resistant
    say: Against {against}, Resistance divides the damage by {table('resistance').divisor}.
columns:
  against: {value: against}
  reduction: {title: Damage Reduction, value: group.reduction}
  resistant: {title: Resistance, value: group.resistant}
