name: What is a weapon to a wielder of another size?
hidden: true
inputs:
  size:
    choices: column('sizes', 'size')
  wielder:
    choices: column('sizes', 'size')
  handedness:
    choices: column('grips', 'handedness')
let:
  sizes: column('sizes', 'size')
  tabulated: table('handedness').weapon_size
  grip: row('grips', handedness=handedness)
  shift: grip.size_shift
  gap: index(sizes, wielder) - index(sizes, size) - shift
  place: index(sizes, tabulated) + gap
  on_the_table: 0 <= place < len(sizes)
  row: row('handedness', wielder=sizes[place])
  held: (row.one_handed if grip.hands == 1 else row.two_handed) if on_the_table else 'ineffective'
  compared: plural(abs(gap), 'size') + (' larger than' if gap > 0 else ' smaller than') if gap else 'as large as'
  whom: ('that' if shift else 'a ' + size + " weapon's intended wielder")
steps:
  - when: shift
    say: >
      A {handedness} weapon is read as a {'one' if grip.hands == 1 else 'two'}-handed weapon
      {plural(abs(shift), 'size')} {'larger' if shift > 0 else 'smaller'}.
  - when: on_the_table
    say: "A {wielder} wielder is {compared} {whom}, so read the {sizes[place]} row: it is {held}."
    otherwise: "A {wielder} wielder is {compared} {whom}, which is off the table: it is ineffective."
  - when: shift or size != tabulated or not on_the_table
    ruling: size-difference
answers:
  handedness: {value: held}
