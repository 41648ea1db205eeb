name: Two arrows miss
rule: total-darkness
order: 60
question: blind-volley
inputs: {agility: 3, roll: 1}
expect: {hits: 0, misses: 2}
source: Total Darkness
text: The Scythians shoot blind at the runner, whose Agility is 3. He rolls 1, and two arrows fly past.
