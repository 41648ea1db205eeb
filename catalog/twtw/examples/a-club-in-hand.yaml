name: A club in a strong hand
rule: damage
order: 5
question: wounds
inputs: {damage: 4, attack_damage: 6, db: 3, size: 6, kind: impact}
expect: {wounds: 1, concussion: 1}
text: |
  A club of damage 4 cannot wound anyone by itself. With 6 for the attack and a DB of 3 it comes to 13, which is
  a wound and 1 concussion. These numbers are our choice.
