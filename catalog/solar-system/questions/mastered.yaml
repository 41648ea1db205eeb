name: What does Equipment Mastery make of a rating?
hidden: true
inputs:
  rating: {type: integer}
let:
  raised: rating + table('rating-use').mastery_bonus
steps:
  - say: Equipment Mastery makes the {rating:sign} act as {raised}.
  - when: raised > max(column('rating-tiers', 'value'))
    ruling: mastery-passes-the-top-tier
answers:
  rating: {value: raised}
