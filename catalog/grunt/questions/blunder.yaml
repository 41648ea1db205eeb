name: What does one of the three checks after a blunder cost?
rule: blunders
inputs:
  check:
    title: Which of the three checks
    enum: [strength, stamina, agility]
  ability: {like: shared-inputs.score, title: That ability}
  roll: {like: shared-inputs.roll}
let:
  rolled: ask('roll', called=check, ability=ability, roll=roll)
steps:
  - say: A disastrous roll calls for checks of Strength, Stamina and Agility.
    ruling: blunder-trigger
  - when: check == 'strength' and rolled.success
    say: You are unhurt.
  - when: check == 'strength' and not rolled.success
    say: Hit points drop by {rolled.missed_by}.
  - when: check == 'stamina' and rolled.success
    say: You can carry on.
  - when: check == 'stamina' and not rolled.success
    say: You must take up a different action.
  - when: check == 'agility' and rolled.success
    say: Nobody notices.
  - when: check == 'agility' and not rolled.success
    say: The enemies alerted number {rolled.missed_by}.
answers:
  success:
    value: rolled.success
  hit_points_lost:
    value: rolled.missed_by if check == 'strength' else null
  carries_on:
    value: rolled.success if check == 'stamina' else null
  alerted:
    title: Enemies alerted
    value: rolled.missed_by if check == 'agility' else null
