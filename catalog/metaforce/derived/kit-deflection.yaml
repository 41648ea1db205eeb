name: Deflection
key: deflection
summary: That of the outfit that is worn and fits, with its enhancements.
for: kits
rule: kits
value: counted[0].total_deflection if counted else 0
