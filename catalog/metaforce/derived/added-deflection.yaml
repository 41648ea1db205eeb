name: Deflection from enhancements
for: armor
hidden: true
value: sum(default(line.by, 0) for line in enhancements if line.enhancement == 'deflection')
