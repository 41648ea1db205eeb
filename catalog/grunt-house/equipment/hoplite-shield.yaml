name: Hoplite Shield
summary: A broad, bronze-faced shield. Against arrows, both of its effects count.
action: body
effects:
  - {reduces: damage, by: 2}
  - {reduces: damage, by: 1, when: against arrows}
source: House equipment
