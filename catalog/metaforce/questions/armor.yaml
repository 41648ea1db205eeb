name: What does this armor cost in Reflex and speed?
rule: armor
inputs:
  template:
    title: Template
    choices: column('armor-templates', 'template')
    from:
      armor:
        cases:
          - when: defenses
            value: template
            say: Besides its Deflection, it gives {defenses:and}.
          - value: template
  deflection:
    title: Deflection
    type: integer
    minimum: 0
    maximum: row('armor-templates', template=template).maximum
    from:
      armor: default(deflection, 0) if entry.template == 'clothing' else deflection
  added_deflection:
    title: Deflection enhancement
    type: integer
    minimum: 0
    default: 0
    from:
      armor: sum(default(line.by, 0) for line in enhancements if line.enhancement == 'deflection')
  eased_reflex:
    title: Reflex penalty eased by
    type: number
    minimum: 0
    multipleOf: 0.5
    default: 0
    from:
      armor: sum(default(line.by, 0) for line in enhancements if line.enhancement == 'less-reflex-penalty')
let:
  reflex: ask('armor-reflex', template=template, deflection=deflection, eased=eased_reflex).reflex
  speed: ask('armor-speed', template=template).speed
  weight: row('armor-templates', template=template).weight
  total: deflection + added_deflection
steps:
  - work_out: reflex
  - when: added_deflection
    say: An enhancement adds {added_deflection} Deflection, for {total}, and costs no Reflex.
    ruling: enhanced-armor
  - work_out: speed
  - say: Its typical weight is {weight}, at any size.
    ruling: weight-has-no-unit
answers:
  reflex: {value: reflex}
  speed: {value: speed, unit: ft}
  weight: {value: weight}
  total_deflection: {title: Total Deflection, value: total}
