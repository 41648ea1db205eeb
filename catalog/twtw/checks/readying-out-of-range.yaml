name: An item takes fewer or more AP to ready than the rules allow
text: The limits are in the table `readying`.
for: [gear, firearms, muscle-weapons, hand-weapons, accessories, mounts]
let:
  least: table('readying').least_ap
  most: table('readying').most_ap
when: known(ready_ap) and not least <= ready_ap <= most
at: ready_ap
message: readying an item takes {least} to {most} AP, not {ready_ap}
help: use {least} for something small and simple, up to {most} for something large or complex
fails:
  name: Surveyor's Transit
  category: tools
  price: $40
  ready_ap: 30
passes:
  name: Surveyor's Transit
  category: tools
  price: $40
  ready_ap: 3
