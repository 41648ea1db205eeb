name: Total Deflection
summary: Its own Deflection and that of its enhancements.
for: armor
rule: armor
let:
  own:
    title: Its own Deflection
    value: default(deflection, 0) if template == 'clothing' else deflection
  added:
    title: Deflection from enhancements
    value: sum(default(line.by, 0) for line in enhancements if line.enhancement == 'deflection')
value: own + added
