name: The runner's blunder
rule: checks
question: check
inputs: {die: d20, ability: 12, roll: 20}
expect: {success: false, critical: disastrous}
source: Overall Body Check
text: On a 20 he stumbles, or is spotted, or both.
