name: Total Deflection
summary: Its own Deflection and that of its enhancements.
for: armor
rule: armor
value: own_deflection + added_deflection
