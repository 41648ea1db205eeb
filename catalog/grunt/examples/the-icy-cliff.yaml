name: The icy cliff
rule: grunt-checks
order: 105
question: lone-grunt-check
inputs: {advantage_ability: 4, advantage_roll: 2, disadvantage_ability: 3, disadvantage_roll: 4}
expect: {advantages: 2, disadvantages: 1}
source: Grunt Checks
text: |
  A climber faces an icy cliff at night. The scores and rolls are our addition. He rolls 2 against Wit 4, for two
  advantages, and 4 against Animism 3, for one disadvantage.
