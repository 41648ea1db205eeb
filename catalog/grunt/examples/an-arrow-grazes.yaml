name: An arrow grazes
rule: total-darkness
order: 70
question: blind-volley
inputs: {agility: 3, roll: 3}
expect: {hits: 0, graze: true}
source: Total Darkness
text: For the other archer, the runner rolls 3 against his Agility of 3. An arrow catches his clothes or armor, and he is unhurt.
