name: Three arrows hit
rule: total-darkness
order: 80
question: blind-volley
inputs: {agility: 3, roll: 6}
expect: {hits: 3}
source: Total Darkness
text: With a 6, the runner would have taken three arrows, and likely died.
