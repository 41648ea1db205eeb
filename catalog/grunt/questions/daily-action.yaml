name: Can a character start another Body action today?
rule: exertion
inputs:
  stamina: {like: shared-inputs.score}
  action: {title: Which Body action of the day, type: integer, minimum: 1}
  strength: {like: shared-inputs.score, optional: true}
  roll: {like: shared-inputs.roll, title: Strength roll, optional: true}
let:
  limit: stamina * table('exertion').daily_actions
  must_check: action > limit
  is_rolled: must_check and known(strength) and known(roll)
  rolled: ask('roll', called='Strength', ability=strength, roll=roll)
steps:
  - say: Stamina {stamina} sets a daily limit of {limit}, and this is action {action}.
  - when: must_check and not is_rolled
    say: It takes a Strength check. Give the Strength and the roll to see how that goes.
  - when: is_rolled and rolled.success
    say: The action goes ahead.
  - when: is_rolled and not rolled.success
    say: No action, and hit points drop by {rolled.missed_by}.
answers:
  must_check:
    title: Needs a Strength check
    value: must_check
  acts:
    value:
      cases:
        - {when: not must_check, value: true}
        - {when: is_rolled, value: rolled.success}
  hit_points_lost:
    value:
      cases:
        - {when: not must_check, value: 0}
        - {when: is_rolled, value: rolled.missed_by}
