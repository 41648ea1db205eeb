name: In the damage table, two dice do not deal the same roll as one with a larger fixed part
text: A third die and beyond are worked out from the difference between the two columns.
for: tables/weapon-damage
each: row in rows
let:
  rolled: first(split(row.one_die, '+'))
  rolled_for_two: first(split(row.two_dice, '+'))
  fixed: dice(row.one_die).min - dice(rolled).min
  two_deal_more: dice(row.two_dice).min > dice(row.one_die).min
when: rolled_for_two != rolled or not two_deal_more
at: row.two_dice
message: one die deals {row.one_die}, so two cannot deal {row.two_dice}
help: "a second die only raises the fixed part: write {rolled} plus more than {fixed}"
fails:
  rows: [{die: d16, one_die: d16+16, two_dice: d12+32}]
passes:
  rows: [{die: d16, one_die: d16+16, two_dice: d16+32}]
