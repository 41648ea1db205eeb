name: Equipment Mastery
summary: Spend a plus overflow die to make a rating count higher for one check.
source: Equipment, Secret of Equipment Mastery
form: secret
effect: Spend an overflow die that shows a plus, and a rating that applies counts higher for this check.
text: |
  ![[tables/rating-use]]
