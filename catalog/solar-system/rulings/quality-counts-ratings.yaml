name: Quality limits how many ratings, not their sum
source: Equipment, the opening sections
rule: equipment
order: 10
source_says: An item usually has ratings equal to its quality.
we_do: |
  An item may have one rating for each point of quality, whatever their values, or fewer. An item of quality 0
  is broken, and has none.
why: The sword has three ratings at quality 3 and the warhorse four at quality 4, though their values sum to 4 and 7.
