name: Had Hank hit harder
rule: damage
order: 2
question: wounds
inputs: {damage: 18, size: 6, kind: impact}
expect: {wounds: 2}
source: Impact Versus Deadly Damage
text: At 18, the same punch would have covered a second wound.
