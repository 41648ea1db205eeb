name: Its first effect, in all
summary: A sword that also parries does not blunt its own blow, so an item stands for its first effect only.
for: equipment
hidden: true
let:
  first: effect_lines[0]
  alike: list(line for line in effect_lines if line.amplifies == first.amplifies and same(line.subject, first.subject))
value: sum(line.by for line in alike if line.circumstance in ['', first.circumstance])
