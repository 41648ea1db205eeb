name: What does this Mastery make of a rating?
rule: masteries
inputs:
  secret:
    title: Mastery
    enum: [weapon, armor, tool, equipment]
    examples: [equipment]
  rating: {like: shared-inputs.rating}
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
  needed:
    cases:
      - when: overflow_control
        text: a plus or a blank
      - text: a plus
  raised: rating + table('rating-use').mastery_bonus
steps:
  - when: not activated
    say: "{secret:title} Mastery takes an overflow die that shows {needed}, so a {die} does nothing."
  - when: activated and die != 'blank'
    say: The {die} overflow die is spent to activate {secret:title} Mastery.
  - when: activated and die == 'blank'
    say: The blank overflow die is spent to activate {secret:title} Mastery, thanks to Overflow Control.
  - when: active == 'weapon'
    say: The opponent's check takes {plural(rating, 'penalty die', 'penalty dice')}.
  - when: active == 'armor'
    say: The incoming Harm is lowered by {rating}.
  - when: active == 'tool'
    say: You gain {plural(rating, 'Pool point')}; what you do not spend becomes a free Effect.
  - when: active == 'equipment'
    say: Equipment Mastery makes the {rating:sign} act as {raised}.
  - when: active == 'equipment' and raised > max(column('rating-tiers', 'value'))
    ruling: mastery-passes-the-top-tier
notes:
  - for: equipment
    when: has(secrets, 'null-rate')
    say: "{name} is Null-rate, so it has no ratings."
  - for: equipment
    when: not has(secrets, 'null-rate') and not any(own.value == rating for own in ratings)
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
    value: raised if active == 'equipment' else null
