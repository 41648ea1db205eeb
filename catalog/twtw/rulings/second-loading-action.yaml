name: Failing with both barrels costs a second action
rule: muzzle-loading
source: Shot Attributes
source_says: |
  After a failed check, both barrels are loaded in the next round. No cost is given for that round, or for
  loading barrels one by one.
we_do: Each barrel loaded alone is one loading action. The round after a failure is one more.
why: The gamble then saves time on a success, and costs nothing extra short of a calamity.
