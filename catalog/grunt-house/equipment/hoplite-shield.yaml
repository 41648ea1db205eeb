name: Hoplite Shield
summary: A broad, bronze-faced shield.
action: body
effects:
  - {reduces: damage, by: 2}
  - {reduces: damage, by: 1, when: against arrows}
source: House equipment
