name: What is the Damage Reduction of an outfit, or of a kit, against a type of damage?
text: Every Damage Reduction that covers the type is added up. The type may be left out where it makes no difference.
hidden: true
inputs:
  guards:
    title: What it has against each type of damage
    from:
      armor, kits: guards
  type:
    title: Type of damage
    choices: column('damage-types', 'type')
    optional: true
let:
  guard:
    cases:
      - when: known(type)
        value: first(each for each in guards if each.type == type)
      - when: all(each.reduction == first(guards).reduction for each in guards)
        value: first(guards)
      - refuse: its Damage Reduction depends on the type of damage, so give `type`
  against:
    cases:
      - when: known(type)
        text: " against {type}"
      - value: "''"
steps:
  - when: len(guard.amounts) > 1
    say: Its Damage Reductions{against} come to {guard.reduction}.
    ruling: reductions-add-up
answers:
  reduction: {title: Damage Reduction, value: guard.reduction}
