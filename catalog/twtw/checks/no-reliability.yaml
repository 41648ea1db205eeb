name: A complete piece of equipment has no reliability
text: Weapons must have one already. An outfit with `contents` needs none, since each thing in it has its own.
for: [gear, accessories]
severity: warning
let:
  scale: table('reliability')
  is_outfit: default(len(contents), 0) > 0
when: not incomplete and not is_outfit and not known(reliability)
at: name
message: every piece of equipment has a reliability, and this has none
help: "add `reliability`, from {scale.best} (sturdy) to {scale.worst} (frail); if it is unknown, write `incomplete: true`"
fails: {name: Lantern, category: wilderness, price: 60¢}
passes: {name: Lantern, category: wilderness, price: 60¢, reliability: 3}
