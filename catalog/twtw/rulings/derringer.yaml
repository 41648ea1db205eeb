name: The Derringer's loading and downgrade
rule: muzzle-loading
order: 3
source: Shot Attributes; Handguns
source_says: |
  The Derringer is called muzzle-loading, but only long guns have a cost for that. Its description gives a
  downgrade, and so does Inaccurate.
we_do: |
  The cost to load the [[firearms/41-derringer]] is unknown. The downgrade on its shots does not stack with that
  of [[attributes/inaccurate]].
why: A long gun's cost would be a guess, and both downgrades are for the same short barrel.
