name: How fast is a wearer of this template?
hidden: true
inputs:
  template:
    title: Template
    choices: column('armor-templates', 'template')
let:
  factor: row('armor-templates', template=template).speed
  base: table('armor-templates').base_speed
  nearest: {title: Rounded to the nearest, value: table('armor-templates').speed_rounding, unit: ft}
  exact: factor * base
  speed: round(exact / nearest) * nearest
steps:
  - when: speed == exact
    say: Speed is {factor} × {base} = {exact} ft.
    otherwise: Speed is {factor} × {base} = {exact} ft, which rounds to {speed} ft.
  - ruling: base-speed
answers:
  speed: {value: speed}
