name: Its best rating
summary: Which rating applies depends on the story, so where there is a choice the steps say which was taken.
for: equipment
hidden: true
let:
  best: sorted(ratings, by='value', reverse=true)[0]
steps:
  - when: not ratings
    refuse: "{name} has no `ratings`, so give `rating` yourself"
  - when: any(rating.value != best.value for rating in ratings)
    say: This takes its best rating, {best.value:sign} ({best.scope}). Choose another if that fits.
value: best.value
