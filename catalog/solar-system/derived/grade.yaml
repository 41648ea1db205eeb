name: Grade
summary: The name of its quality.
for: equipment
rule: equipment
value:
  cases:
    - when: quality == 0
      text: Broken
    - value: row('results', result=quality).name
