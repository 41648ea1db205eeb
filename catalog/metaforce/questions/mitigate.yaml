name: How much of this damage gets through?
rule: protection
inputs:
  damage: {type: integer, minimum: 0, examples: [10]}
  reduction: {title: Damage Reduction, type: integer, minimum: 0, from: {armor: reduction_against_all}}
  resistant: {title: Resistance, type: boolean, from: {armor: resistant_against_all}}
let:
  left: max(0, damage - reduction)
  divisor: table('resistance').divisor
steps:
  - when: reduction
    say: Damage Reduction takes {reduction} off {damage}, which leaves {left}.
    otherwise: With no Damage Reduction, all {damage} is left.
  - when: resistant
    say: "Resistance divides {left} by {divisor}, rounding down: {left // divisor}."
  - when: resistant and (reduction or left % divisor)
    ruling: reduction-before-resistance
answers:
  damage: {title: Damage taken, value: left // divisor if resistant else left}
