name: The Derringer's loading and downgrade
rule: muzzle-loading
source: Shot Attributes
source_says: |
  The Derringer is called muzzle-loading, but only long guns have a cost for that. Its description gives a
  downgrade, and so does Inaccurate.
we_do: Its loading cost is unknown. Its downgrade does not stack with Inaccurate.
why: A long gun's cost would be a guess, and both downgrades are for the same short barrel.
