name: What are the odds of this check?
rule: checks
inputs:
  ability:
    type: integer
    minimum: 0
    maximum: table('ability-checks').highest_ability
  dice: {title: Bonus dice less penalty dice, type: integer, default: 0}
  rating: {like: shared-inputs.rating, optional: true}
let:
  check: table('ability-checks')
  faces: column('ability-checks', 'value')
  rolled: check.dice + abs(dice)
  totals:
    cases:
      - when: dice >= 0
        value: rolls(faces, rolled, best=check.dice)
      - value: rolls(faces, rolled, worst=check.dice)
  lowest: min(column('results', 'result'))
  highest: max(column('results', 'result'))
  # A result is Ability plus the dice, and is held between the lowest and the highest.
  outcomes: >
    list(record(result=min(max(ability + roll.total, lowest), highest), chance=roll.chance)
    for roll in totals)
  success: sum(outcome.chance for outcome in outcomes if outcome.result >= check.success)
  helps: sum(outcome.chance for outcome in outcomes if outcome.result < rating)
steps:
  - when: dice == 0
    say: Roll {rolled} Fudge dice and add Ability {ability}, for no less than {lowest}.
  - when: dice > 0
    say: Roll {rolled} Fudge dice, keep the best {check.dice}, and add Ability {ability}, for no less than {lowest}.
  - when: dice < 0
    say: Roll {rolled} Fudge dice, keep the worst {check.dice}, and add Ability {ability}, for no less than {lowest}.
  - say: The chance of {check.success} or more is {success:fraction}.
  - when: known(rating)
    say: A {rating:sign} rating beats any result under {rating}, a chance of {helps:fraction}.
    ruling: rating-replaces
notes:
  - for: equipment
    when: known(rating) and has(secrets, 'null-rate')
    say: "{name} is Null-rate, so it has no ratings."
  - for: equipment
    when: known(rating) and not has(secrets, 'null-rate') and not any(own.value == rating for own in ratings)
    say: "{name} has no {rating:sign} rating."
answers:
  success: {title: The roll succeeds, value: success, format: chance}
  mean:
    title: Average result
    value: sum(outcome.result * outcome.chance for outcome in outcomes)
  rating_helps: {title: The rating beats the roll, value: helps if known(rating) else null, format: chance}
