name: What does one line of a weapon's damage deal?
text: A weapon gives its first line, with the fixed amounts of its Damage enhancements as the bonus.
hidden: true
inputs:
  die:
    title: Weapon die
    choices: column('weapon-damage', 'die')
    from:
      weapons:
        cases:
          - when: shield and not damage
            refuse: this is a shield, and deals no damage
          - value: first(damage).die
  dice:
    title: Number of dice
    type: integer
    minimum: 1
    default: 1
    from:
      weapons: default(first(damage).dice, 1)
  bonus:
    title: Damage bonus
    type: integer
    minimum: 0
    default: 0
    from:
      weapons: sum(default(line.by, 0) for line in enhancements if line.enhancement == 'damage')
  virtual: {title: On a virtual tabletop, type: boolean, default: false}
let:
  row: row('weapon-damage', die=die)
  printed: {title: The die that the table says to roll, value: "first(split(row.one_die, '+'))"}
  swapped: {title: The table rolls another die than the weapon's, value: printed != text(die)}
  is_flat: {title: There is nothing to roll, value: "not has(printed, 'd')"}
  for_one: {title: Fixed part for one die, value: dice(row.one_die).min - dice(printed).min}
  for_each_more:
    title: What each further die adds
    value: max(0, dice(row.two_dice).min - dice(row.one_die).min)
  for_all: for_one + for_each_more * (dice - 1)
  fixed: for_all + bonus
  rolled: text(die) if virtual else printed
steps:
  - say: A weapon die of {die} deals {row.one_die}.
  - when: is_flat or (swapped and not virtual)
    ruling: damage-as-printed
  - when: virtual and swapped
    say: A virtual tabletop rolls the {die} itself, in place of the {printed}.
  - when: dice > 1
    say: Each die after the first adds {for_each_more}, so with {dice} dice the fixed part is {for_all}.
  - when: bonus
    say: A bonus of {bonus} raises the fixed part to {fixed}.
answers:
  notation:
    value:
      cases:
        - when: fixed
          text: "{rolled}+{fixed}"
        - value: rolled
