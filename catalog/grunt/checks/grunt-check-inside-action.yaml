name: A Grunt check rolls a part of the overall ability that already governs the action
text: |
  A Grunt check is there to let abilities from outside the action count, as Kit and Social do in a sword fight.
  The exception is a weapon's roll of Kit for advantage, since [[rulings/pistol-duel|a pistol duel rolls it too]].
for: equipment
severity: warning
each: roll in default(grunt_check, [])
let:
  ability: grunt_check[roll]
  is_inside: row('abilities', ability=ability).overall == action
  is_weapon: firearm or any(line.amplifies and same(line.subject, 'damage') for line in effect_lines)
  is_duel: roll == 'advantage' and ability == 'kit' and is_weapon
  outside: list(row.ability for row in table('abilities').rows if row.overall != action)
when: is_inside and not is_duel
at: grunt_check[roll]
also: [action]
message: "{ability:title} is part of {action:title}, which already governs this action"
help: "roll an ability from outside it: {outside:typed}"
fails:
  name: Rapier
  action: body
  effects:
    - {amplifies: damage, by: 2}
  grunt_check: {advantage: strength, disadvantage: stamina}
passes:
  name: Dueling Pistol
  action: mind
  firearm: true
  effects:
    - {amplifies: damage, by: 4}
  grunt_check: {advantage: kit, disadvantage: social}
