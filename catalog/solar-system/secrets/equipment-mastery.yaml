name: Equipment Mastery
summary: >-
  Spend a plus overflow die to make a rating count [[= table('rating-use').mastery_bonus]] higher for one check.
source: Equipment, Secret of Equipment Mastery
form: secret
effect: |
  Spend an overflow die that shows a plus, and a rating that applies counts [[= table('rating-use').mastery_bonus]]
  higher for this check.
