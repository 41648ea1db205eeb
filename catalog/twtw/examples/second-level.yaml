name: Teaching the second level
rule: mounts
order: 1
question: training
inputs: {level: 2, knowledge: 3}
expect: {increments: 2}
source: Mounts, Training
text: |
  Level 2 takes two increments of practice, whoever teaches it. The trainer's Knowledge here is our choice.
