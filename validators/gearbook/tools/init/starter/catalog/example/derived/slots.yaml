# A derived stat: every piece of gear that has a size gets it.
name: Slots
summary: How many of your slots it fills.
for: gear
value: row('sizes', size=size).slots
