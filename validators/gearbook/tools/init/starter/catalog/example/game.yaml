format: 1
name: Example
summary: A tiny dungeon game that shows what Gearbook can check and work out.
authors: [The Gearbook contributors]
license: CC-BY-4.0
notice: house, not playtested
# The order of the tabs and the book. Kinds that are not listed follow.
kinds: [gear]
# Each unit with its worth. Totals are given in the first.
units:
  money: {gp: 1, sp: 1/10, cp: 1/100}
