name: Armor has more Deflection than its template can hold
text: >
  The caps are in the table `armor-templates`, and clothing holds none. Anything more is written as a
  Deflection enhancement, which costs no Reflex.
for: armor
let:
  cap: row('armor-templates', template=template).maximum
  called:
    cases:
      - when: template == 'clothing'
        text: clothing
      - text: "{template} armor"
  roomy:
    title: The templates that can hold this much
    value: "[row.template for row in table('armor-templates').rows if row.maximum >= deflection]"
  heavier:
    cases:
      - when: roomy
        text: ", use the {first(roomy)} template"
      - value: "''"
when: known(deflection) and deflection > cap
at: deflection
also: [template]
cases:
  - when: cap > 0
    message: "{called} holds at most {cap} Deflection, not {deflection}"
    help: lower it to {cap}{heavier}, or add a Deflection enhancement
  - when: cap == 0
    message: "{called} holds no Deflection of its own, so it cannot have {deflection}"
    help: remove it{heavier}, or add a Deflection enhancement
fails:
  name: Padded Coat
  size: medium
  template: light
  deflection: 20
passes:
  name: Padded Coat
  size: medium
  template: light
  deflection: 1
  enhancements:
    - {enhancement: deflection, by: 2}
