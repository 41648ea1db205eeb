# A step for other formulas. It uses itself, so things count the same in a kit, however deep, as they do loose.
name: A thing's share of a kit's slots
key: slots_filled
summary: Its own slots, or else those of all that it holds.
for: gear
hidden: true
value: default(slots, sum(count_of(item) * item.slots_filled for item in contents))
