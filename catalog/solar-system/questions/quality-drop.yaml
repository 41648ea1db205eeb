name: What does an item lose along with its quality?
rule: damage
inputs:
  quality: {like: shared-inputs.quality}
  ratings:
    type: integer
    minimum: 0
    maximum: min(quality, sum(column('rating-tiers', 'most')))
    from: {equipment: len(ratings)}
  imbuements: {like: shared-inputs.imbuements}
  lost: {title: Quality lost, type: integer, minimum: 1, maximum: quality, examples: [1]}
let:
  left: quality - lost
  ratings_lost: max(0, ratings - left)
  imbuements_lost: max(0, imbuements - left)
  ratings_to_go:
    cases:
      - when: ratings_lost == 0
        text: none
      - when: left > 0
        text: "{ratings_lost}, of its user's choosing"
      - text: "{ratings_lost}"
  imbuements_to_go:
    cases:
      - when: imbuements_lost == 0
        text: none
      - when: left > 0
        text: "{imbuements_lost}, of its user's choosing"
      - text: "{imbuements_lost}"
steps:
  - when: ratings > quality
    refuse: quality {quality} holds at most {plural(quality, 'rating')}, not {ratings}
  - when: imbuements > quality
    refuse: quality {quality} holds at most {plural(quality, 'imbuement')}, not {imbuements}
  - when: left == 0
    say: Quality falls from {quality} to 0, so the item is broken.
    ruling: quality-counts-ratings
    otherwise: Quality falls from {quality} to {left}.
  - when: ratings
    say: Of its {plural(ratings, 'rating')}, it loses {ratings_to_go}.
  - when: 0 < ratings < quality
    ruling: what-lost-quality-removes
  - when: imbuements
    say: Of its {plural(imbuements, 'imbuement')}, it loses {imbuements_to_go}.
notes:
  - for: equipment
    when: ratings > len(entry.ratings)
    say: "{name} has {plural(len(entry.ratings), 'rating')}, not {ratings}."
  - for: equipment
    when: imbuements > len(entry.imbuements)
    say: "{name} has {plural(len(entry.imbuements), 'imbuement')}, not {imbuements}."
answers:
  ratings_lost: {title: Ratings to remove, value: ratings_lost}
  imbuements_lost: {title: Imbuements to remove, value: imbuements_lost}
  quality: {title: Quality afterwards, value: left}
  broken: {value: left == 0}
