name: Wounds to a person
summary: What the weapon's own damage does to a target of a person's size.
for: firearms
rule: damage
each:
  - both in [false, true] if has_2x or not both
  - result in ['P', 'A']
let:
  dealt: ask('shot', entry=entry, result=result, both_barrels=both).damage
  harm: ask('wounds', entry=entry, damage=dealt, size=table('wounds').person_size)
columns:
  hit:
    value: ('P or unarmored' if result == 'P' else 'A') + (', both barrels' if both else '')
  damage: {value: dealt}
  wounds: {value: harm.wounds}
  concussion: {value: harm.concussion}
