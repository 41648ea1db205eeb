name: Null-rate
summary: >-
  The item has no ratings, and its introduction cost is divided by
  [[= table('introduction-cost').null_rate_divisor]], rounding down.
source: Equipment, Null-rate Imbuement
form: imbuement
effect: |
  The item is too narrow in its use to have any ratings. In return, its introduction cost is divided by
  [[= table('introduction-cost').null_rate_divisor]], rounding down.
