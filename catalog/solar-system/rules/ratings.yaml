name: Ratings
also_called: [weapon bonus, armor bonus]
summary: >-
  After rolling, you may take a rating that applies in place of your result. Saving a failure costs the item
  [[= table('rating-use').quality_lost]] quality.
source: Equipment, on ratings
order: 30
text: |
  A **rating** is a value and a phrase that says when it applies. The higher the value, the narrower the
  phrase, and the fewer such ratings an item may have. An item's ratings tend to be ever finer specialties
  in one field, but they need not be.

  ![[tables/rating-tiers]]

  ## Using a rating

  1. Roll your [[rules/checks|check]] as usual.
  2. If a rating applies, you may take its value **in place of** your result. It is not added, and your
     Ability has no part in it: the item does the work.
  3. If your own roll was a Failure, the item loses [[= table('rating-use').quality_lost]] quality. Otherwise this is free.

  ![[tables/rating-use]]

  Ratings do not stack. Where a Secret gives you reason to use several items, each may be used once in a
  check, as long as the story makes sense of it. The Story Guide may go by the usual fantasy limits, such as
  no shield with a two-handed weapon.

  ## How wide is a rating?

  ![[tables/example-ratings]]
