name: What does this Deflection cost in Reflex?
hidden: true
inputs:
  template:
    title: Template
    choices: column('armor-templates', 'template')
  deflection: {title: "Its own Deflection, before enhancements", type: integer}
  eased: {title: Reflex penalty eased by, type: number, default: 0}
let:
  row: row('armor-templates', template=template)
  called:
    cases:
      - when: template == 'clothing'
        text: clothing
      - text: "{template} armor"
  costs_reflex: known(row.step)
  steps: {title: "Steps of Deflection, with a part counted as a whole one", value: ceil(deflection / row.step)}
  penalty: steps * row.reflex if costs_reflex else 0
  reflex: {title: "The penalty once it is eased, which stops at 0", value: "min(0, penalty + eased)"}
  has_part_of_a_step: deflection % row.step != 0
  has_part_of_a_point: penalty != floor(penalty)
steps:
  - when: deflection > row.maximum and row.maximum > 0
    refuse: "{called} holds at most {row.maximum} Deflection, not {deflection}"
  - when: deflection > row.maximum
    refuse: "{called} holds no Deflection of its own, so it cannot have {deflection}"
  - when: costs_reflex
    say: >
      {called} costs {row.reflex} Reflex for each {row.step} Deflection:
      {deflection} takes {plural(steps, 'step')}, for {penalty}.
    otherwise: "{called} costs no Reflex."
  - when: costs_reflex and (has_part_of_a_step or has_part_of_a_point)
    ruling: part-of-a-step
  - when: not costs_reflex and row.maximum == 0
    ruling: clothing-has-no-deflection
  - when: eased
    say: An enhancement eases that by {eased}, to {reflex}.
    ruling: enhanced-armor
answers:
  reflex: {value: reflex}
