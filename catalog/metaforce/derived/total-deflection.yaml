name: Total Deflection
summary: Its own Deflection and that of its enhancements.
for: armor
value: own_deflection + added_deflection
