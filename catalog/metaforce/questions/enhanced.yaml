name: What are a thing's enhancements, once it gains one more?
text: >
  Each enhancement of a weapon or an outfit is one line of a list. A fixed amount is added to the amount that the thing
  has of that enhancement, so Homing +1 and Homing +2 make Homing +3. A meta-die, or a gain that is limited to some types of damage, gets
  a line of its own.
hidden: true
inputs:
  lines: {title: The enhancements that it has}
  enhancement: {title: The enhancement that it gains, type: string}
  by: {title: The fixed amount that it gains, optional: true}
  rank: {title: The rank of the meta-die that it gains, optional: true}
  types: {title: The types of damage that the gain is limited to, optional: true}
let:
  limited_to: default(types, [])
  same_enhancement: "[line for line in lines if line.enhancement == enhancement]"
  raised:
    title: The lines that the gain is added to, which have a fixed amount and name no type of damage
    cases:
      - when: known(by) and not limited_to
        value: "[line for line in same_enhancement if known(line.by) and not line.types]"
      - value: "[]"
  kept:
    title: The lines that stay as they are
    value: "[each for each in lines if each not in raised]"
  total:
    title: The new fixed amount, if the gain has one
    cases:
      - when: known(by)
        value: by + sum(line.by for line in raised)
  new:
    title: The line that it gains, in place of any that are raised
    value: record(enhancement=enhancement, by=total, rank=default(rank, null), types=limited_to)
answers:
  lines: {title: Its enhancements afterwards, value: "kept + [new]"}
