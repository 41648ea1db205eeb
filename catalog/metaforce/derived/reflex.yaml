name: Reflex
summary: The wearer's penalty to Reflex, after enhancements.
for: armor
rule: armor
let:
  own:
    title: Its own Deflection
    value: default(deflection, 0) if template == 'clothing' else deflection
  eased:
    title: Reflex penalty eased by
    value: sum(default(line.by, 0) for line in enhancements if line.enhancement == 'less-reflex-penalty')
value: ask('armor-reflex', template=template, deflection=own, eased=eased).reflex
