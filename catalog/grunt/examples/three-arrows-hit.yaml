name: Three arrows hit
rule: total-darkness
question: blind-volley
inputs: {agility: 3, roll: 6}
expect: {hits: 3}
source: Total Darkness
text: With a 6 he would have taken three arrows, and likely died.
