name: A weapon lists one type of damage twice
text: Each type has a single value. A second die of a type is not rolled, so two lines would deal too much.
for: weapons
each: line in damage
when: any(other.type == line.type for other in earlier(line))
at: line.type
message: this weapon already deals {line.type} damage, and each type has one value
help: "keep one line for it; for more dice of that type, add `dice: 2` to the line"
fails:
  name: Twin Blade
  size: medium
  handedness: two-handed
  damage:
    - {type: sharp, die: d6}
    - {type: sharp, die: d6}
passes:
  name: Twin Blade
  size: medium
  handedness: two-handed
  damage:
    - {type: sharp, die: d6, dice: 2}
