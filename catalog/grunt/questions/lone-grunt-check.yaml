name: What does a Grunt check give when there is no opponent?
rule: grunt-checks
inputs:
  advantage_ability: {like: shared-inputs.score, title: Ability for advantage}
  advantage_roll: {like: shared-inputs.roll, title: Roll for advantage}
  disadvantage_ability: {like: shared-inputs.score, title: Ability for disadvantage}
  disadvantage_roll: {like: shared-inputs.roll, title: Roll for disadvantage}
let:
  for_advantage: ask('roll', called='For advantage, ability', ability=advantage_ability, roll=advantage_roll)
  for_disadvantage: >
    ask('roll', called='For disadvantage, ability', ability=disadvantage_ability, roll=disadvantage_roll)
  advantages: max(0, for_advantage.margin)
  disadvantages: for_disadvantage.missed_by
steps:
  - when: advantages > 0
    say: "Each point of margin is an advantage: {advantages}."
    otherwise: With no margin to spare, there is no advantage.
  - when: disadvantages > 0
    say: "Each point that it missed by is a disadvantage: {disadvantages}."
    otherwise: That brings no disadvantage.
  - ruling: no-opponent
answers:
  advantages: {value: advantages}
  disadvantages: {value: disadvantages}
