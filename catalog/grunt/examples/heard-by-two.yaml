name: Heard by two archers
rule: blunders
order: 50
question: blunder
inputs: {check: agility, ability: 3, roll: 5}
expect: {success: false, alerted: 2}
source: Specific Body Check
text: |
  The fallen runner passes his Strength and Stamina checks. Then he rolls 5 against Agility 3, and two
  Scythian sentries hear him.
