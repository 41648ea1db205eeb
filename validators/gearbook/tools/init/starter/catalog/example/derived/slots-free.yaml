name: Slots free
summary: How many slots the kit leaves empty.
for: kits
let:
  filled: sum(count_of(item) * default(item.slots, 0) for item in contents)
value: 10 + might - filled
