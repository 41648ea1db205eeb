name: What does a rating do for this roll?
rule: ratings
inputs:
  result: {like: shared-inputs.result, title: Result as rolled}
  rating: {like: shared-inputs.rating}
  quality: {like: shared-inputs.quality}
  mastery: {title: Equipment Mastery is activated, type: boolean, default: false}
let:
  acts_as: rating + table('rating-use').mastery_bonus if mastery else rating
  used: acts_as > result
  failed: result < table('ability-checks').success
  left: max(0, quality - table('rating-use').quality_lost) if used and failed else quality
  rolled: {text: "{row('results', result=result).name} ({result})"}
  replacement:
    cases:
      - when: has(column('results', 'result'), acts_as)
        text: "{row('results', result=acts_as).name} ({acts_as})"
      - text: "{acts_as}"
steps:
  - when: mastery
    say: Equipment Mastery makes the {rating:sign} act as {acts_as}.
  - when: mastery and acts_as > max(column('rating-tiers', 'value'))
    ruling: mastery-passes-the-top-tier
  - when: used
    say: The rating replaces {rolled} with {replacement}.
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
    when: not has(secrets, 'null-rate') and not any(own.value == rating for own in ratings)
    say: "{name} has no {rating:sign} rating."
answers:
  result: {value: acts_as if used else result}
  quality: {title: Quality afterwards, value: left}
  used: {title: The rating is used, value: used}
