name: Deflection
key: deflection
summary: That of the outfit that is worn and fits, with its enhancements.
for: kits
rule: kits
value:
  cases:
    - when: counted
      value: first(counted).total_deflection
    - value: 0
