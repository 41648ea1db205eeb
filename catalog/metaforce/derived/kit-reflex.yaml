name: Reflex
key: reflex
summary: The penalty for the outfit that is worn and fits.
for: kits
rule: kits
value:
  cases:
    - when: counted
      value: first(counted).reflex
    - value: 0
