name: The runner's blunder
rule: checks
order: 40
question: check
inputs: {die: d20, ability: 12, roll: 20}
expect: {success: false, critical: disastrous}
source: Overall Body Check
text: On a 20 the runner stumbles, or is spotted, or both.
