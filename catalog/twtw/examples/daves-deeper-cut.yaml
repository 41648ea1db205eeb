name: Had Dave cut deeper
rule: damage
order: 4
question: wounds
inputs: {damage: 12, size: 6, kind: deadly}
expect: {wounds: 2}
source: Impact Versus Deadly Damage
text: At 12, the knife would have wounded twice.
