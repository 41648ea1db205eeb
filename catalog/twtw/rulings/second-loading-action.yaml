name: Failing with both barrels costs a second action
rule: muzzle-loading
order: 1
source: Shot Attributes
source_says: |
  After a failed check, both barrels are loaded in the next round. No cost is given for that round, or for
  loading barrels one by one.
we_do: |
  Each barrel of a muzzle loader takes one loading action if it is loaded alone. Failing the check to load both
  at once costs a second action, in the next round.
why: The gamble then saves time on a success, and costs nothing extra short of a calamity.
