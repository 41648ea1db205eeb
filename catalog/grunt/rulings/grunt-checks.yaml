name: Grunt checks are optional, and a failure counts against you
rule: grunt-checks
order: 80
source: Grunt Checks
source_says: |
  The author notes that the rest of the game leaves them out, and suggests them as an option. In the
  example, nobody fails.
we_do: |
  Grunt checks are optional. A failed roll counts as a margin below 0, so it widens the gap between the sides.
  The advantages and disadvantages that result add to, or cancel, those from the [[rules/terms|pathos roll]].
why: |
  That is the author's own afterthought, and margins below 0 carry the example's subtraction on unchanged.
