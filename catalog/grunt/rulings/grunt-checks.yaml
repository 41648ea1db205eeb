name: Grunt checks are optional, and compare signed margins
rule: grunt-checks
source: Grunt Checks
source_says: |
  The author notes that the rest of the game leaves them out, and suggests them as an option. In the
  example, nobody fails.
we_do: |
  Grunt checks are optional. They compare signed margins, so a failure widens the gap, and they net against
  what the pathos roll gave.
why: |
  That is the author's own afterthought, and signed margins carry the example's subtraction on unchanged.
