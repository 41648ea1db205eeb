name: A Grunt check rolls a part of the overall ability that already governs the action
text: A Grunt check is there to let abilities from outside the action count, as Kit and Social do in a sword fight.
for: equipment
severity: warning
each: roll in grunt_check
let:
  outside: list(row.ability for row in table('abilities').rows if row.overall != action)
when: row('abilities', ability=grunt_check[roll]).overall == action
at: grunt_check[roll]
also: [action]
message: "{grunt_check[roll]:title} is part of {action:title}, which already governs this action"
help: "roll an ability from outside it: {outside:typed}"
fails:
  name: Rapier
  action: body
  effects:
    - {amplifies: damage, by: 2}
  grunt_check: {advantage: strength, disadvantage: stamina}
passes:
  name: Rapier
  action: body
  effects:
    - {amplifies: damage, by: 2}
  grunt_check: {advantage: kit, disadvantage: social}
