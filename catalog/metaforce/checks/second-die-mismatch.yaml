name: In the damage table, two dice do not deal the same roll as one with a larger fixed part
text: A third die and beyond are worked out from the difference between the two columns.
for: tables/weapon-damage
each: row in rows
let:
  rolled: split(row.one_die, '+')[0]
when: split(row.two_dice, '+')[0] != rolled or dice(row.two_dice).min <= dice(row.one_die).min
at: row.two_dice
message: one die deals {row.one_die}, so two cannot deal {row.two_dice}
help: "a second die only raises the fixed part: write {rolled} plus more than {dice(row.one_die).min - dice(rolled).min}"
fails:
  rows: [{die: d16, one_die: d16+16, two_dice: d12+32}]
passes:
  rows: [{die: d16, one_die: d16+16, two_dice: d16+32}]
