name: What does one line of a weapon's damage deal?
hidden: true
inputs:
  die:
    choices: column('weapon-damage', 'die')
  dice: {type: integer, default: 1}
  bonus: {type: integer, default: 0}
  virtual: {type: boolean, default: false}
let:
  row: row('weapon-damage', die=die)
  printed: split(row.one_die, '+')[0]
  swapped: printed != text(die)
  for_one: dice(row.one_die).min - dice(printed).min
  for_each_more: max(0, dice(row.two_dice).min - dice(row.one_die).min)
  for_all: for_one + for_each_more * (dice - 1)
  fixed: for_all + bonus
  rolled: text(die) if virtual else printed
steps:
  - say: A weapon die of {die} deals {row.one_die}.
  - when: not has(printed, 'd') or (swapped and not virtual)
    ruling: damage-as-printed
  - when: virtual and swapped
    say: A virtual tabletop rolls the {die} itself, in place of the {printed}.
  - when: dice > 1
    say: Each die after the first adds {for_each_more}, so with {dice} dice the fixed part is {for_all}.
  - when: bonus
    say: A bonus of {bonus} raises the fixed part to {fixed}.
answers:
  notation:
    value: join([rolled, fixed], '+') if fixed else rolled
