name: What does this Mastery make of a rating?
rule: masteries
inputs:
  secret:
    title: Mastery
    enum: [weapon, armor, tool, equipment]
    examples: [equipment]
  rating:
    choices: column('rating-tiers', 'value')
    from: {equipment: best_rating}
  die:
    title: The overflow die shows
    choices: column('ability-checks', 'face')
    default: plus
  overflow_control:
    title: With Overflow Control
    type: boolean
    default: false
    from:
      equipment: has(secrets, 'overflow-control')
let:
  activated: die == 'plus' or (die == 'blank' and overflow_control)
  active: secret if activated else null
  needed: ('a plus or a blank' if overflow_control else 'a plus')
  thanks: (', thanks to Overflow Control' if die == 'blank' else '')
steps:
  - when: activated
    say: The {die} overflow die is spent to activate {secret:title} Mastery{thanks}.
    otherwise: "{secret} Mastery takes an overflow die that shows {needed}, so a {die} does nothing."
  - when: active == 'weapon'
    say: The opponent's check takes {plural(rating, 'penalty die', 'penalty dice')}.
  - when: active == 'armor'
    say: The incoming Harm is lowered by {rating}.
  - when: active == 'tool'
    say: You gain {plural(rating, 'Pool point')}; what you do not spend becomes a free Effect.
notes:
  - for: equipment
    when: has(secrets, 'null-rate')
    say: "{name} is Null-rate, so it has no ratings."
  - for: equipment
    when: not has(secrets, 'null-rate') and not has(rating_values, rating)
    say: "{name} has no {rating:sign} rating."
answers:
  activated:
    value: activated
  penalty_dice:
    title: Penalty dice for the opponent
    value: rating if active == 'weapon' else null
  harm_reduction:
    title: Harm is lowered by
    value: rating if active == 'armor' else null
  pool:
    title: Pool points gained
    value: rating if active == 'tool' else null
  rating:
    title: The rating acts as
    value: ask('mastered', rating=rating).rating if active == 'equipment' else null
