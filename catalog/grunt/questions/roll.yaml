name: How does one roll against an ability go?
hidden: true
inputs:
  check: {choices: "column('dice', 'check')", default: specific}
  called: {title: The ability's name, type: string}
  ability: {type: integer}
  roll: {type: integer}
let:
  die: row('dice', check=check)
  margin: ability - roll
  miraculous: known(die.miraculous) and roll == die.miraculous
  disastrous: known(die.disastrous) and roll == die.disastrous
  critical:
    cases:
      - {when: miraculous, text: miraculous}
      - {when: disastrous, text: disastrous}
  success:
    cases:
      - {when: miraculous, value: true}
      - {when: disastrous, value: false}
      - value: roll <= ability
  outcome:
    cases:
      - {when: success, text: succeeds}
      - text: fails
steps:
  - when: critical
    say: "{called} {ability} − roll {roll} = margin {margin}."
    otherwise: "{called} {ability} − roll {roll} = margin {margin}, so the check {outcome}."
  - when: critical
    say: A {roll} on the {die.die} is {critical}, and always {outcome}.
  - when: critical or margin == 0
    ruling: margins
answers:
  success: {value: success}
  margin: {value: margin}
  critical: {value: critical}
  missed_by:
    value: 0 if success else max(0, -margin)
