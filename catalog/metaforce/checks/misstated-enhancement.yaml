name: An enhancement lacks its amount, its damage types or its effect, or has one that it cannot take
text: >
  A base enhancement is a fixed amount, written `by`. A special one is a meta-die, written as its `rank`.
  Each enhancement's own entry says which it can be, and whether it names `types` or an `effect`.
for: [weapons, armor, items]
each: line in enhancements
let:
  enhancement: line.enhancement
  allowed: enhancement.measured_by
  given: list(key for key in ['by', 'rank'] if known(line[key]))
  wrong: list(key for key in given if key not in allowed)
  fixed: ('a fixed amount (`by`)')
  special: ('a meta-die (`rank`)')
  ways: list(fixed if key == 'by' else special for key in allowed)
when: kind_of(entry) in enhancement.applies_to
at: line.enhancement
cases:
  - when: given and not allowed
    at: line[given[0]]
    message: "{enhancement} has no amount"
    help: remove {given[0]:typed}
  - when: wrong and wrong == given
    at: line[wrong[0]]
    message: "{enhancement} is {ways:or}, not {fixed if wrong[0] == 'by' else special}"
    help: write {allowed:typed} in place of {wrong[0]:typed}
  - when: wrong
    at: line[wrong[0]]
    message: "{enhancement} is {ways:or}, not {fixed if wrong[0] == 'by' else special}"
    help: remove {wrong[0]:typed}
  - when: len(given) > 1
    at: line.rank
    message: "{enhancement} is {ways:or}, not both"
    help: keep one, or give each a line of its own
  - when: allowed and not given
    message: "{enhancement} needs {ways:or}"
    help: "add it, as in `{allowed[0]}: 1`"
  - when: line.types and not known(enhancement.damage_types)
    at: line.types
    message: "{enhancement} does not depend on the type of damage"
    help: remove `types`
  - when: not line.types and default(enhancement.damage_types, null) == 'required'
    message: "{enhancement} needs its types of damage"
    help: "add them, as in `types: [fire]`"
  - when: enhancement.described and not known(line.effect)
    message: "{enhancement} needs a word on what it does"
    help: add `effect`, with a short phrase
fails:
  name: Ember Knife
  size: medium
  handedness: light
  damage: [{type: sharp, die: d4}]
  enhancements: [{enhancement: added-damage-type, by: 1, types: [fire]}]
passes:
  name: Ember Knife
  size: medium
  handedness: light
  damage: [{type: sharp, die: d4}]
  enhancements: [{enhancement: added-damage-type, rank: 1, types: [fire]}]
