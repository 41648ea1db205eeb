name: Advances to own
summary: What owning it costs. Only an item with ratings or imbuements costs anything.
for: equipment
rule: ownership
value:
  cases:
    - when: ratings or imbuements
      value: table('ownership').advances
    - value: 0
