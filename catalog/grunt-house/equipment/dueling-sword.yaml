name: Dueling Sword
summary: A blade that rewards whoever knows it better.
action: body
effects:
  - {amplifies: damage, by: 2}
  - {reduces: damage, by: 1, when: in a parry}
grunt_check: {advantage: kit, disadvantage: social}
source: House equipment
