name: Its Damage Reduction, if that is the same against every type
for: armor
hidden: true
let:
  amounts: unique(guard.reduction for guard in guards)
  cases: list(text(row.reduction) + ' for ' + row.against for row in protection if row.reduction)
steps:
  - when: len(amounts) > 1
    refuse: >
      in {name}, `reduction` depends on the type of damage
      ({join(cases, '; ')}{'; 0 for other types' if 0 in amounts else ''}), so give `type`
  - when: sum(1 for line in enhancements if line.enhancement == 'damage-reduction') > 1
    say: Its Damage Reductions come to {amounts[0]}.
    ruling: reductions-add-up
value: amounts[0]
