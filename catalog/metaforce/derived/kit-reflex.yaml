name: Reflex
key: reflex
summary: The penalty for the outfit that is worn and fits.
for: kits
rule: kits
value: counted[0].reflex if counted else 0
