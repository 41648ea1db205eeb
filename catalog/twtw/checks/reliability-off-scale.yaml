name: An item's reliability is outside the game's scale
text: Rough use can take it higher in play, but an item's own rating stays within the table `reliability`.
for: [gear, firearms, muscle-weapons, hand-weapons, accessories]
let:
  best: table('reliability').best
  worst: table('reliability').worst
when: known(reliability) and not best <= reliability <= worst
at: reliability
message: reliability runs from {best} to {worst}, so it cannot be {reliability}
help: use {best} for the sturdiest things, and {worst} for the frailest
fails:
  name: Rusty Lantern
  category: wilderness
  price: 25¢
  reliability: 99
passes:
  name: Rusty Lantern
  category: wilderness
  price: 25¢
  reliability: 6
