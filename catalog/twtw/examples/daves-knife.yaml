name: Dave's knife
rule: damage
order: 3
question: wounds
inputs: {damage: 9, size: 6, kind: deadly}
expect: {wounds: 1, concussion: 3}
source: Impact Versus Deadly Damage
text: Dave Perkins cuts Cyril for 9. A blade is deadly, so the wound takes only 6, leaving 3 concussion.
