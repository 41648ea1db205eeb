name: How much of this damage gets through?
rule: protection
inputs:
  damage: {type: integer, minimum: 0, examples: [10]}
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
      armor: >
        ask('summed-reductions', amounts=[guard.amounts for guard in guards if guard.type == type][0]).reduction
        if known(type) else reduction_against_all
  resistant:
    title: Resistance
    type: boolean
    from:
      armor: >
        any(guard.resistant for guard in guards if guard.type == type)
        if known(type) else resistant_against_all
let:
  left: max(0, damage - reduction)
  divisor: table('resistance').divisor
  against: (' against ' + type if known(type) else '')
steps:
  - when: reduction
    say: Damage Reduction{against} takes {reduction} off {damage}, which leaves {left}.
    otherwise: With no Damage Reduction{against}, all {damage} is left.
  - when: resistant
    say: "Resistance divides {left} by {divisor}, rounding down: {left // divisor}."
  - when: resistant and (reduction or left % divisor)
    ruling: reduction-before-resistance
answers:
  damage: {title: Damage taken, value: left // divisor if resistant else left}
