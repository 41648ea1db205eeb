name: The runner's miracle
rule: checks
order: 30
question: check
inputs: {die: d20, ability: 12, roll: 1}
expect: {success: true, critical: miraculous}
source: Overall Body Check
text: On a 1 the runner is early, and may have seen something of the enemy's positions.
