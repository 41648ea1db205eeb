name: An item has more ratings of one value than that tier allows
text: The caps are in the table `rating-tiers`. They hold however high the item's quality is.
for: equipment
let:
  values: list(rating.value for rating in ratings)
  tiers: table('rating-tiers').rows
  excess: sum(max(0, sum(1 for value in values if value == tier.value) - tier.most) for tier in tiers)
  # Ratings that are too many for its quality as well are one mistake, which `over-maximum` reports.
  told_already: known(quality) and excess <= len(ratings) - quality
  spare: list(tier.value for tier in tiers if sum(1 for value in values if value == tier.value) < tier.most)
  instead: (', or make it +' + join(spare, ' or +') + ' with a scope to match' if spare else '')
  cap: row('rating-tiers', value=rating.value).most
  alike: sum(1 for value in values if value == rating.value)
each: rating in ratings
when: sum(1 for other in earlier(rating) if other.value == rating.value) == cap and not told_already
at: rating.value
message: an item may have at most {plural(cap, 'rating')} of {rating.value:sign}, not {alike}
help: remove this one{instead}
fails:
  name: Spyglass
  quality: 4
  ratings:
    - {value: +3, scope: reading signal flags at dawn}
    - {value: +3, scope: sighting the northern reef}
    - {value: +3, scope: counting sails in fog}
    - {value: +3, scope: finding the harbor light}
passes:
  name: Spyglass
  quality: 4
  ratings:
    - {value: +2, scope: sighting land}
    - {value: +1, scope: keeping watch}
