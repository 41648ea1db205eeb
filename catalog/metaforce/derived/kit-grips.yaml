name: Grips
key: grips
summary: What each weapon is to this wielder, and how it is held.
for: kits
rule: handedness
let:
  in_enough_hands: >
    [record(weapon=weapon, held=ask('wield', entry=weapon, wielder=size))
    for weapon in wielded + carried if kind_of(weapon) == 'weapons']
  in_just_one: >
    [record(weapon=weapon, held=ask('wield', entry=weapon, wielder=size, hands=1))
    for weapon in in_one_hand]
  held: holding.held
  grip:
    cases:
      - when: held.hands == 1
        text: One hand
      - text: Two hands
each: holding in in_enough_hands + in_just_one
columns:
  weapon: {value: holding.weapon.name}
  handedness: {value: held.handedness, format: title}
  grip:
    value:
      cases:
        - when: not held.usable
          text: Cannot be used
        - when: held.complication
          text: "{grip}, with a Complication"
        - value: grip
