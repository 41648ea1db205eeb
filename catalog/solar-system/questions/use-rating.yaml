name: What does a rating do for this roll?
rule: ratings
inputs:
  result:
    title: Result as rolled
    choices: sorted(column('results', 'result'))
  rating:
    choices: column('rating-tiers', 'value')
    from: {equipment: best_rating}
  quality:
    type: integer
    minimum: 1
    maximum: max(column('results', 'result'))
    from: {equipment: working_quality}
  mastery: {title: Equipment Mastery is activated, type: boolean, default: false}
let:
  acts_as: ask('mastered', rating=rating).rating if mastery else rating
  used: acts_as > result
  failed: result < table('ability-checks').success
  left: max(0, quality - table('rating-use').quality_lost) if used and failed else quality
  rolled: ask('result-name', result=result).words
steps:
  - when: used
    say: The rating replaces {rolled} with {ask('result-name', result=acts_as).words}.
    otherwise: A rating of {acts_as} does not beat {rolled}, so keep the roll.
  - ruling: rating-replaces
  - when: used and failed
    say: The roll had failed, so quality goes from {quality} to {left}.
  - when: used and failed and left == 0
    say: At quality 0 the item is broken.
    ruling: quality-counts-ratings
  - when: used and not failed
    say: The roll had not failed, so quality stays at {quality}.
notes:
  - for: equipment
    when: has(secrets, 'null-rate')
    say: "{name} is Null-rate, so it has no ratings."
  - for: equipment
    when: not has(secrets, 'null-rate') and not has(rating_values, rating)
    say: "{name} has no {rating:sign} rating."
answers:
  result: {value: acts_as if used else result}
  quality: {title: Quality afterwards, value: left}
  used: {title: The rating is used, value: used}
