name: Teaching the third level
rule: mounts
order: 2
question: training
inputs: {level: 3, knowledge: 3}
expect: {increments: 3}
source: Mounts, Training
text: Level 3 takes three. The trainer's Knowledge here is our choice.
