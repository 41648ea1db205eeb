name: A blade that also burns
source: Weapon Enhancements, Special Enhancements
rule: enhancements
text: One point invested gives a Sharp weapon a d4 of Fire damage besides its own.
question: meta-die
inputs: {rank: 1}
expect: {die: d4}
