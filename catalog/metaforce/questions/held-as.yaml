name: What does a weapon count as, to a wielder of this size?
text: >
  The handedness table is printed for one size of weapon, in a one-handed and a two-handed column. For any weapon, read the
  row that is as many sizes from the table's weapon as the wielder is from this one.
hidden: true
inputs:
  size:
    title: The size of wielder that the weapon was made for
    choices: column('sizes', 'size')
  wielder: {title: Wielder's size, like: size}
  handedness:
    title: The weapon's handedness, to a wielder of its own size
    choices: column('grips', 'handedness')
let:
  sizes: {title: "The sizes, from smallest to largest", value: "column('sizes', 'size')"}
  grip: row('grips', handedness=handedness)
  shift:
    title: How many sizes larger the weapon counts (a heavy one counts as larger, and a light one as smaller)
    value: grip.size_shift
  weapon_place: index(sizes, size) + shift
  gap:
    title: How many sizes larger the wielder is than the weapon
    value: index(sizes, wielder) - weapon_place
  tabulated:
    title: The size of weapon that the table is printed for
    value: table('handedness').weapon_size
  place:
    title: Where the row to read stands among the sizes
    value: index(sizes, tabulated) + gap
  on_the_table: 0 <= place < len(sizes)
  row: row('handedness', wielder=sizes[place])
  held:
    cases:
      - when: not on_the_table
        text: ineffective
      - when: grip.hands == 1
        value: row.one_handed
      - value: row.two_handed
  # The rest are words for the steps.
  read_as:
    cases:
      - when: grip.hands == 1
        text: a one-handed weapon
      - text: a two-handed weapon
  shifted:
    cases:
      - when: shift > 0
        text: "{plural(shift, 'size')} larger"
      - text: "{plural(-shift, 'size')} smaller"
  compared:
    cases:
      - when: gap > 0
        text: "{plural(gap, 'size')} larger than"
      - when: gap < 0
        text: "{plural(-gap, 'size')} smaller than"
      - text: as large as
  whom:
    cases:
      - when: shift != 0
        text: that
      - text: a {size} weapon's intended wielder
steps:
  - when: shift != 0
    say: A {handedness} weapon is read as {read_as} {shifted}.
  - when: on_the_table
    say: "A {wielder} wielder is {compared} {whom}, so read the {sizes[place]} row: it is {held}."
    otherwise: "A {wielder} wielder is {compared} {whom}, which is off the table: it is ineffective."
  - when: shift != 0 or size != tabulated or not on_the_table
    ruling: size-difference
answers:
  handedness: {title: What it counts as, value: held}
