name: Slots free
summary: How many slots the kit leaves empty.
for: kits
let:
  filled: sum(count_of(item) * item.slots_filled for item in contents)
value: 10 + might - filled
