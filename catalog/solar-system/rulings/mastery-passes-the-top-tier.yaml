name: Equipment Mastery can lift a +3 to 4
source: Equipment, the Secrets of Mastery and of Overflow Control
rule: masteries
order: 80
source_says: Ratings run from +1 to +3, and this Secret makes one act a step higher.
we_do: |
  With Equipment Mastery, a +3 rating acts as 4 for that check.
why: The range limits what an item may have, and the Secret names no limit of its own.
