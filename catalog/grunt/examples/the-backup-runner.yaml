name: The backup runner
rule: checks
order: 20
question: check
inputs: {die: d20, ability: 12, roll: 3}
expect: {success: true, margin: 9}
source: Overall Body Check
text: |
  A second runner rolls 3 and arrives some six minutes sooner, to the first one's shame. We give him the
  same Body.
