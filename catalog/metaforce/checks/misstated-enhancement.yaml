name: An enhancement lacks its amount, its damage types or its effect, or has an amount or types that it cannot take
text: >
  A base enhancement is a fixed amount, written `by`. A special one is a meta-die, written as its `rank`.
  Each enhancement's own entry says which it can be, and whether it names `types` or an `effect`.
for: [weapons, armor, items]
each: line in enhancements
let:
  enhancement: line.enhancement
  # What the enhancement's own entry asks for.
  can_be_fixed: has(enhancement.measured_by, 'by')
  can_be_a_die: has(enhancement.measured_by, 'rank')
  can_name_types: known(enhancement.damage_types)
  must_name_types: can_name_types and enhancement.damage_types == 'required'
  must_say_its_effect: enhancement.described
  # What this line has.
  has_amount: known(line.by)
  has_rank: known(line.rank)
  # Words for the messages.
  fixed: {text: a fixed amount (`by`)}
  special: {text: a meta-die (`rank`)}
# One that is on the wrong kind of thing is left to the check `misplaced-enhancement`.
when: kind_of(entry) in enhancement.applies_to
at: line.enhancement
cases:
  # It has an amount or a rank that it cannot take.
  - when: has_amount and not (can_be_fixed or can_be_a_die)
    at: line.by
    message: "{enhancement} has no amount"
    help: remove `by`
  - when: has_rank and not (can_be_fixed or can_be_a_die)
    at: line.rank
    message: "{enhancement} has no amount"
    help: remove `rank`
  - when: has_amount and not can_be_fixed
    at: line.by
    message: "{enhancement} is {special}, not {fixed}"
    help: "{'remove `by`' if has_rank else 'write `rank` in place of `by`'}"
  - when: has_rank and not can_be_a_die
    at: line.rank
    message: "{enhancement} is {fixed}, not {special}"
    help: "{'remove `rank`' if has_amount else 'write `by` in place of `rank`'}"
  - when: has_amount and has_rank
    at: line.rank
    message: "{enhancement} is {fixed} or {special}, not both"
    help: keep one, or give each a line of its own

  # It has neither, and needs one.
  - when: not (has_amount or has_rank) and can_be_fixed and can_be_a_die
    message: "{enhancement} needs {fixed} or {special}"
    help: "add it, as in `by: 1`"
  - when: not (has_amount or has_rank) and can_be_fixed
    message: "{enhancement} needs {fixed}"
    help: "add it, as in `by: 1`"
  - when: not (has_amount or has_rank) and can_be_a_die
    message: "{enhancement} needs {special}"
    help: "add it, as in `rank: 1`"

  # Its types of damage, and its effect.
  - when: line.types and not can_name_types
    at: line.types
    message: "{enhancement} does not depend on the type of damage"
    help: remove `types`
  - when: must_name_types and not line.types
    message: "{enhancement} needs its types of damage"
    help: "add them, as in `types: [fire]`"
  - when: must_say_its_effect and not known(line.effect)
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
