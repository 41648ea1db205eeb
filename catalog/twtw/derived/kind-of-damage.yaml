name: The kind of damage that any weapon deals
for: [hand-weapons, firearms, muscle-weapons]
hidden: true
steps:
  - when: not has(attributes, 'impact') and not has(attributes, 'deadly')
    say: "{name} lacks Impact, so it is Deadly."
    ruling: deadly-by-default
value: ('impact' if has(attributes, 'impact') else 'deadly')
