name: Grips
key: grips
summary: What each weapon is to this wielder, and how it is held.
for: kits
rule: handedness
each:
  - hands in [null, 1]
  - weapon in (in_one_hand if hands else wielded + carried) if kind_of(weapon) == 'weapons'
let:
  held: ask('wield', entry=weapon, wielder=size, hands=1) if hands else ask('wield', entry=weapon, wielder=size)
  grip: ('One hand' if held.hands == 1 else 'Two hands')
columns:
  weapon: {value: weapon.name}
  handedness: {value: held.handedness, format: title}
  grip:
    value: ('Cannot be used' if not held.usable else grip + ', with a Complication' if held.complication else grip)
