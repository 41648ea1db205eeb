name: An enhancement that counts whole points is given a half
text: Only Reflex is counted in halves, so only an enhancement with `halves` may have one.
for: [weapons, armor, items]
each: line in enhancements if known(line.by)
let:
  below: max(1, floor(line.by))
  above: ceil(line.by)
  nearest: unique([below, above])
when: line.by != floor(line.by) and not line.enhancement.halves
at: line.by
message: "{line.enhancement} counts whole points, so it cannot be {line.by}"
help: write {nearest:or}
fails:
  template: light
  enhancements: [{enhancement: deflection, by: 0.5}]
passes:
  template: light
  enhancements: [{enhancement: less-reflex-penalty, by: 0.5}]
