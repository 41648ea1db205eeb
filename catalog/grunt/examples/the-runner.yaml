name: The runner
rule: checks
order: 10
question: check
inputs: {die: d20, ability: 12, roll: 9}
expect: {success: true, margin: 3}
source: Overall Body Check
text: An archer with Body 12 carries a message past enemy infiltrators. He rolls 9, and gets through.
