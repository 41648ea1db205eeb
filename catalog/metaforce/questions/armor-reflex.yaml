name: What does this Deflection cost in Reflex?
hidden: true
inputs:
  template:
    choices: column('armor-templates', 'template')
  deflection: {type: integer}
  eased: {type: number, default: 0}
let:
  row: row('armor-templates', template=template)
  called: template if template == 'clothing' else template + ' armor'
  costs_reflex: known(row.step)
  steps: ceil(deflection / row.step)
  penalty: steps * row.reflex if costs_reflex else 0
  reflex: min(0, penalty + eased)
steps:
  - when: deflection > row.maximum > 0
    refuse: "{called} holds at most {row.maximum} Deflection, not {deflection}"
  - when: deflection > row.maximum
    refuse: "{called} holds no Deflection of its own, so it cannot have {deflection}"
  - when: costs_reflex
    say: >
      {called} costs {row.reflex} Reflex for each {row.step} Deflection:
      {deflection} takes {plural(steps, 'step')}, for {penalty}.
    otherwise: "{called} costs no Reflex."
  - when: costs_reflex and (deflection % row.step or penalty % 1)
    ruling: part-of-a-step
  - when: not costs_reflex and row.maximum == 0
    ruling: clothing-has-no-deflection
  - when: eased
    say: An enhancement eases that by {eased}, to {reflex}.
    ruling: enhanced-armor
answers:
  reflex: {value: reflex}
