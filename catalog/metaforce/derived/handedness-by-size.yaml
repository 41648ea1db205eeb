name: Handedness by size
summary: What it is to a wielder of each size, who uses as many hands as it needs.
for: weapons
rule: handedness
each: wielder in column('sizes', 'size')
let:
  held: ask('wield', entry=entry, wielder=wielder)
columns:
  wielder: {value: wielder, format: title}
  handedness: {value: held.handedness, format: title}
  complication: {value: held.complication}
