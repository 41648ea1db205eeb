name: Wounds to a person
summary: What the weapon's own damage does to a target of a person's size.
for: firearms
rule: damage
each:
  - both in [false, true] if not both or has(attributes, '2x')
  - result in ['P', 'A']
let:
  dealt: ask('shot', entry=entry, result=result, both_barrels=both).damage
  harm: ask('wounds', entry=entry, damage=dealt, size=table('wounds').person_size)
  called:
    title: Result
    cases:
      - when: result == 'P'
        text: P or unarmored
      - text: A
columns:
  hit:
    value:
      cases:
        - when: both
          text: "{called}, both barrels"
        - value: called
  damage: {value: dealt}
  wounds: {value: harm.wounds}
  concussion: {value: harm.concussion}
