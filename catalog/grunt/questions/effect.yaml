name: What is an action's effect, through equipment?
rule: equipment
inputs:
  effect: {title: Effect of the action alone, type: integer, minimum: 0, examples: [4]}
  amplified:
    title: Amplified by
    type: integer
    minimum: 0
    default: 0
    from:
      equipment: main_effect if effect_lines[0].amplifies else 0
  reduced:
    title: Reduced by
    type: integer
    minimum: 0
    default: 0
    from:
      equipment: 0 if effect_lines[0].amplifies else main_effect
let:
  total: effect + amplified - reduced
steps:
  - say: Effect {effect} + {amplified} amplified − {reduced} reduced = {total}.
  - when: total < 0
    say: An effect stops at 0.
    ruling: effect-floor
answers:
  effect:
    value: max(0, total)
