name: What are the odds of this check?
rule: checks
inputs:
  ability:
    type: integer
    minimum: 0
    maximum: table('ability-checks').highest_ability
  dice: {title: Bonus dice less penalty dice, type: integer, default: 0}
  rating:
    choices: column('rating-tiers', 'value')
    from: {equipment: best_rating}
    optional: true
let:
  check: table('ability-checks')
  faces: column('ability-checks', 'value')
  rolled: check.dice + abs(dice)
  totals: rolls(faces, rolled, best=check.dice) if dice >= 0 else rolls(faces, rolled, worst=check.dice)
  lowest: min(column('results', 'result'))
  highest: max(column('results', 'result'))
  success: sum(roll.chance for roll in totals if min(ability + roll.total, highest) >= check.success)
  helps: sum(roll.chance for roll in totals if ability + roll.total < rating)
  keep: (', keep the ' + ('best ' if dice > 0 else 'worst ') + text(check.dice) + ',' if dice else '')
steps:
  - say: Roll {rolled} Fudge dice{keep} and add Ability {ability}, for no less than {lowest}.
  - say: The chance of {check.success} or more is {success:fraction}.
  - when: known(rating)
    say: A {rating:sign} rating beats any result under {rating}, a chance of {helps:fraction}.
    ruling: rating-replaces
notes:
  - for: equipment
    when: known(rating) and has(secrets, 'null-rate')
    say: "{name} is Null-rate, so it has no ratings."
  - for: equipment
    when: known(rating) and not has(secrets, 'null-rate') and not has(rating_values, rating)
    say: "{name} has no {rating:sign} rating."
answers:
  success: {title: The roll succeeds, value: success, format: chance}
  mean:
    title: Average result
    value: sum(roll.chance * min(max(ability + roll.total, lowest), highest) for roll in totals)
  rating_helps: {title: The rating beats the roll, value: helps if known(rating) else null, format: chance}
