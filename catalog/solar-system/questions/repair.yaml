name: What does a repair bring back?
rule: damage
inputs:
  quality:
    title: Quality now
    choices: sorted(column('results', 'result'))
    from: {equipment: entry.quality}
  result: {like: shared-inputs.result, title: Result of the repair check, examples: [4]}
  ratings:
    title: Ratings before the damage
    type: integer
    minimum: 0
    maximum: sum(column('rating-tiers', 'most'))
    from: {equipment: len(ratings)}
  imbuements:
    title: Imbuements before the damage
    type: integer
    minimum: 0
    maximum: max(column('results', 'result'))
    default: 0
    from: {equipment: len(imbuements)}
  imbuements_return:
    title: The story lets imbuements come back
    type: boolean
    default: false
let:
  mended: max(quality, result)
  rolled: {text: "{row('results', result=result).name} ({result})"}
  # An item holds one rating, and one imbuement, for each point of quality.
  ratings_lost: max(0, ratings - quality)
  imbuements_lost: max(0, imbuements - quality)
  room: mended - quality
  ratings_regained: min(ratings_lost, room)
  imbuements_regained: min(imbuements_lost, room) if imbuements_return else 0
steps:
  - say: A repair rolls the item's quality anew, at the usual cost of an Effect.
  - when: result > quality
    say: "{rolled} raises its quality from {quality} to {mended}."
    otherwise: "{rolled} does not beat quality {quality}, so the item stays as it is."
  - ruling: repair-keeps-the-better
  - when: ratings_lost > 0
    say: It has lost {plural(ratings_lost, 'rating')}, and gets {ratings_regained} back.
  - when: imbuements_lost > 0 and imbuements_return
    say: It has lost {plural(imbuements_lost, 'imbuement')}, and gets {imbuements_regained} back.
  - when: imbuements_lost > 0 and not imbuements_return
    say: It has lost {plural(imbuements_lost, 'imbuement')}, which must be made again.
notes:
  - for: equipment
    when: ratings > 0 and has(secrets, 'null-rate')
    say: "{name} is Null-rate, so it has no ratings."
answers:
  quality: {title: Quality afterwards, value: mended}
  ratings_regained: {value: ratings_regained}
  imbuements_regained: {value: imbuements_regained}
