name: What TN, DB, P, A and D stand for
rule: terms
source: The whole page
source_says: It uses all five, and spells out none of them.
we_do: |
  We read TN as *target number* and DB as *damage bonus*. P, A and D stay letters: they are the results of a
  hit on armor, from best to worst.
why: Checks are made against a TN, and the DB is added to damage. The letters are known only by what they deal.
