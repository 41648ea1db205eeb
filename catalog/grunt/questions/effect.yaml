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
      equipment:
        cases:
          - when: any(line.amplifies for line in effect_lines)
            value: sum(line.by for line in effect_lines if line.amplifies and line.counts)
            say: "{join([line.step for line in effect_lines if line.amplifies], ' ')}"
          - value: 0
  reduced:
    title: Reduced by
    type: integer
    minimum: 0
    default: 0
    from:
      equipment:
        cases:
          - when: any(not line.amplifies for line in effect_lines)
            value: sum(line.by for line in effect_lines if not line.amplifies and line.counts)
            say: "{join([line.step for line in effect_lines if not line.amplifies], ' ')}"
          - value: 0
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
