name: Wounds by the target's size
for: firearms
style: steps
let:
  kind: kind_of_damage
each: target in range(3, 21)
x: target
series:
  - name: Full damage
    value: ask('wounds', damage=damage, size=target, kind=kind).wounds
  - name: Reduced damage
    value: ask('wounds', damage=reduced_damage, size=target, kind=kind).wounds
x_title: Target's size
y_title: Wounds
