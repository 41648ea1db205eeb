name: Inputs that several questions share
hidden: true
inputs:
  result:
    choices: sorted(column('results', 'result'))
  quality:
    type: integer
    minimum: 1
    maximum: max(column('results', 'result'))
    from:
      equipment:
        cases:
          - when: quality == 0
            refuse: "{name} is broken, at quality 0; give the `quality` that it is repaired to"
          - value: quality
  imbuements:
    type: integer
    minimum: 0
    maximum: quality
    from: {equipment: len(imbuements)}
  rating:
    choices: column('rating-tiers', 'value')
    from:
      equipment:
        cases:
          - when: not ratings
            refuse: "{name} has no ratings, so give `rating` yourself"
          - when: all(rating.value == first(ratings).value for rating in ratings)
            value: first(ratings).value
          # Which rating applies depends on the story, so the working says which was taken.
          - value: best(ratings, by='value').value
            say: >-
              This takes its best rating, {best(ratings, by='value').value:sign}
              ({best(ratings, by='value').scope}). Choose another if that fits.
