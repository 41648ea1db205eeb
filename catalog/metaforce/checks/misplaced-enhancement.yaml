name: An enhancement is on a kind of thing that cannot have it, such as Deflection on a weapon
text: Each enhancement's `applies_to` says where it belongs.
for: [weapons, armor, items]
let:
  kind: kind_of(entry)
  fitting: "[other for other in entries('enhancements') if kind in default(other.applies_to, [])]"
each: line in enhancements if kind not in line.enhancement.applies_to
at: line.enhancement
message: "{line.enhancement} enhances {line.enhancement.applies_to:and}, not {kind}"
cases:
  - when: fitting
    help: remove it, or use {fitting:typed}
  - when: not fitting
    help: remove it
fails:
  name: Parrying Dagger
  size: medium
  handedness: light
  damage: [{type: pierce, die: d4}]
  enhancements: [{enhancement: deflection, by: 1}]
passes:
  name: Parrying Dagger
  size: medium
  handedness: light
  damage: [{type: pierce, die: d4}]
  enhancements: [{enhancement: homing, by: 1}]
