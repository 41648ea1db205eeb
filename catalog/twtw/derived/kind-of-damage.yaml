name: The kind of damage that any weapon deals
for: [hand-weapons, firearms, muscle-weapons]
hidden: true
value:
  cases:
    - when: has(attributes, 'impact')
      text: impact
    - when: has(attributes, 'deadly')
      text: deadly
    - text: deadly
      say: "{name} lacks Impact, so it is Deadly."
      ruling: deadly-by-default
