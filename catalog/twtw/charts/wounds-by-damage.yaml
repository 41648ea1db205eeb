name: Wounds by damage
title: Wounds to a target of size {size}
for: rules/damage
style: steps
let:
  size: table('wounds').person_size
each:
  - kind in column('wounds', 'kind')
  - damage in range(37)
x: damage
series:
  - name: "{kind:title}"
    value: ask('wounds', damage=damage, size=size, kind=kind).wounds
x_title: Damage
y_title: Wounds
