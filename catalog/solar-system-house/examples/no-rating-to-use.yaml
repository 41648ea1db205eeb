name: No rating to use
source: House equipment
rule: ratings
order: 20
text: |
  A tracker fails a check by the light of the [[equipment/ghost-lantern|lantern]], and hopes that a +1 will save
  it. But a [[secrets/null-rate]] item has no ratings, so the Failure stands.
question: use-rating
inputs: {entry: ghost-lantern, result: 0, rating: 1}
expect:
  notes: ["Ghost Lantern is Null-rate, so it has no ratings."]
