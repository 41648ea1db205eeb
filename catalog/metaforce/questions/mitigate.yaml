name: How much of this damage gets through?
text: >
  Take off the Damage Reduction, down to 0. With Resistance, divide what is left, rounding down. In a hit of several types,
  work out each type alone, and add up what gets through. An outfit or a kit gives its own Damage Reduction and Resistance.
rule: protection
# `guards` has what the outfit or the kit sets against each type of damage in the game.
inputs:
  damage: {title: Damage, type: integer, minimum: 0, examples: [10]}
  type:
    title: Type of damage
    description: It says which of an armor's guards count.
    choices: column('damage-types', 'type')
    optional: true
    examples: [blunt]
  reduction:
    title: Damage Reduction
    type: integer
    minimum: 0
    from:
      armor, kits: ask('reduction-against', entry=entry, type=type).reduction
  resistant:
    title: Resistance
    type: boolean
    from:
      armor, kits:
        cases:
          - when: known(type)
            value: any(guard.resistant for guard in guards if guard.type == type)
          - when: all(guard.resistant for guard in guards)
            value: true
          - when: any(guard.resistant for guard in guards)
            refuse: it has Resistance only to {[guard.type for guard in guards if guard.resistant]:and}, so give `type`
          - value: false

  # The same four, for a second type of damage in the hit.
  second_damage: {title: Damage of a second type, type: integer, minimum: 0, default: 0}
  second_type:
    title: Second type
    asked_when: second_damage > 0
    choices: column('damage-types', 'type')
    optional: true
  second_reduction:
    title: Damage Reduction against the second
    asked_when: second_damage > 0
    type: integer
    minimum: 0
    default: 0
    from:
      armor, kits: ask('reduction-against', entry=entry, type=second_type).reduction if known(second_type) else 0
  second_resistant:
    title: Resistance to the second
    asked_when: second_damage > 0
    type: boolean
    default: false
    from:
      armor, kits: known(second_type) and any(guard.resistant for guard in guards if guard.type == second_type)

  # And for a third.
  third_damage:
    title: Damage of a third type
    asked_when: second_damage > 0
    type: integer
    minimum: 0
    default: 0
  third_type:
    title: Third type
    asked_when: third_damage > 0
    choices: column('damage-types', 'type')
    optional: true
  third_reduction:
    title: Damage Reduction against the third
    asked_when: third_damage > 0
    type: integer
    minimum: 0
    default: 0
    from:
      armor, kits: ask('reduction-against', entry=entry, type=third_type).reduction if known(third_type) else 0
  third_resistant:
    title: Resistance to the third
    asked_when: third_damage > 0
    type: boolean
    default: false
    from:
      armor, kits: known(third_type) and any(guard.resistant for guard in guards if guard.type == third_type)
let:
  divisor: {title: What Resistance divides by (2 halves the damage), value: table('resistance').divisor}
  left: max(0, damage - reduction)
  taken: left // divisor if resistant else left
  second_left: max(0, second_damage - second_reduction)
  second_taken: second_left // divisor if second_resistant else second_left
  third_left: max(0, third_damage - third_reduction)
  third_taken: third_left // divisor if third_resistant else third_left
  total: taken + second_taken + third_taken
  # The rest are for the steps.
  against:
    cases:
      - when: known(type)
        text: " against {type}"
      - value: "''"
  types: "[default(type, 'first'), default(second_type, 'second'), default(third_type, 'third')]"
steps:
  - when: second_damage and not known(second_type)
    refuse: all damage has a type, so give `second_type`
  - when: third_damage and not known(third_type)
    refuse: all damage has a type, so give `third_type`
  - when: unique(types) != types
    refuse: each type in a hit has one value, so add up the damage of a type and give it once

  - when: reduction
    say: Damage Reduction{against} takes {reduction} off {damage}, which leaves {left}.
    otherwise: With no Damage Reduction{against}, all {damage} is left.
  - when: resistant
    say: "Resistance divides {left} by {divisor}, rounding down: {taken}."
  - when: resistant and (reduction or left % divisor)
    ruling: reduction-before-resistance

  - when: second_damage
    say: Of {second_damage} {second_type} damage, a Damage Reduction of {second_reduction} leaves {second_left}.
  - when: second_damage and second_resistant
    say: "Resistance to {second_type} divides {second_left} by {divisor}, rounding down: {second_taken}."
  - when: second_damage and second_resistant and (second_reduction or second_left % divisor)
    ruling: reduction-before-resistance

  - when: third_damage
    say: Of {third_damage} {third_type} damage, a Damage Reduction of {third_reduction} leaves {third_left}.
  - when: third_damage and third_resistant
    say: "Resistance to {third_type} divides {third_left} by {divisor}, rounding down: {third_taken}."
  - when: third_damage and third_resistant and (third_reduction or third_left % divisor)
    ruling: reduction-before-resistance

  - when: second_damage or third_damage
    say: In all, {total} gets through.
answers:
  damage: {title: Damage taken, value: total}
