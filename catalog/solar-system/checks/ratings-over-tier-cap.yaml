name: An item has more ratings of one value than that tier allows
text: |
  Each tier caps how many ratings of its value one item may have. The caps are in [[tables/rating-tiers]], and hold
  however high the item's quality is.
for: equipment
each: rating in ratings
let:
  tiers: table('rating-tiers').rows
  values: list(rating.value for rating in ratings)

  # The rule. Of the ratings that are over a cap, only the first is pointed at.
  cap: row('rating-tiers', value=rating.value).most
  alike: count(values, rating.value)
  alike_before_it: count(other.value == rating.value for other in earlier(rating))
  is_first_over_cap: alike > cap and alike_before_it == cap

  # An item with more ratings than quality is told so by another check, `over-maximum`.
  # This one keeps quiet if removing that many ratings could bring every tier within its cap.
  tiers_over_cap: list(tier for tier in tiers if count(values, tier.value) > tier.most)
  excess: sum(count(values, tier.value) - tier.most for tier in tiers_over_cap)
  ratings_over_quality: len(ratings) - quality
  told_already: known(quality) and ratings_over_quality >= excess

  # The advice: `spare` has the values that the item still has room for.
  spare: list(tier.value for tier in tiers if count(values, tier.value) < tier.most)
  advice:
    cases:
      - when: spare
        text: remove this one, or make it +{join(spare, ' or +')} with a scope to match
      - text: remove this one
when: is_first_over_cap and not told_already
at: rating.value
message: an item may have at most {plural(cap, 'rating')} of {rating.value:sign}, not {alike}
help: "{advice}"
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
